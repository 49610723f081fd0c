// Settling a challenge: by a coin, or by another game. The links of the two remember each other.
// Whoever was challenged moves first in the side game, and must not lose it.

import { translate } from "./language.js";
import { mainOf, PLAYERS, readLink, writeLink } from "./link.js";
import { opened } from "./opening.js";
import { client, say } from "./service.js";
import { link, loserIn, open, table } from "./table.js";

export async function tossCoin() {
  const { board, live } = table;
  const { wonMove = "", lostMove = "" } = live.state.sideGame ?? {};
  const tossed = await board.move(Math.random() < 0.5 ? wonMove : lostMove);
  if (tossed) say(`${translate("A coin decides the challenge.")} ${table.live.played[0]?.label ?? ""}`);
}

export function enterSideGame() {
  const { side, ...main } = link();
  const { game, variant, player } = table.live.state.sideGame ?? {};
  /** @type {Seat | undefined} */
  const computer = main.computer && (PLAYERS[main.computer] === player ? "first" : "second");
  const begun = side ? readLink(side) : { start: { game, variant }, moves: [], computer, level: main.level };
  return open(opened({ ...begun, for: writeLink(main), forRecord: table.live.match }));
}

export function leaveSideGame() {
  const [{ challenge, live }, main] = [table, mainOf(table.link)];
  const side = writeLink({ ...link(), at: undefined, for: undefined });
  if (!challenge || !live.result.reason) return open(opened({ ...main, side }));
  const move = loserIn(live) === "PLAYER_FIRST" ? challenge.lostMove : challenge.wonMove;
  return open(client.play({ match: challenge.record, move }).then(({ match }) => opened({ ...main, record: match })));
}
