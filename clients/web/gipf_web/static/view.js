// What the page says of the game, and which of its buttons apply.

import { byId, make } from "./dom.js";
import { translate } from "./language.js";
import { PLAYERS, SEATS } from "./link.js";
import { loserIn, sandRuns, table } from "./table.js";

/** The side that the visitor plays against the computer. */
export const visitor = () =>
  table.game.players.find(({ player }) => table.board.computer && player !== PLAYERS[table.board.computer]);

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showGame() {
  const { board, compared } = table;
  board.classList.toggle("past", board.at !== undefined);
  board.classList.toggle("comparing", !!compared);
  showSeats();
  write("context", context());
  write("played", compared ? translate("Played: {move}", { move: compared.move }) : "");
  write("better", compared ? translate("Better: {move}", { move: compared.best?.move ?? "" }) : "");
  write("branch", compared ? translate("Try this position again") : translate("Play on from here"));
  write("leave", table.live.result.reason ? translate("Return with this result") : translate("Leave the side game"));
  showButtons();
}

/** Who plays which side, if anybody is known. */
function showSeats() {
  const { game, board, link } = table;
  const computer = translate("Computer, level {level}", { level: board.level });
  const who = SEATS.map((seat) =>
    seat === board.computer ? computer : (link.tags?.[seat] ?? (board.computer && translate("You"))),
  );
  const seats = game.players.map(({ name, colour }, index) => {
    const disc = make("i", { style: `background: ${colour}` });
    return make("li", {}, disc, make("b", {}, who[index] || name), make("small", {}, who[index] && name));
  });
  byId("seats").replaceChildren(...(who.some(Boolean) ? seats : []));
}

function context() {
  const { game, live, damage, challenge } = table;
  const [you, loser] = [visitor()?.player, loserIn(live)];
  const waiting = game.players.find(({ player }) => player === live.state.sideGame?.player)?.name;
  const seats = { challenged: challenge?.name ?? "", player: game.players[0].name };
  const said = [
    damage,
    challenge && translate("Side game: {challenged} from the main game plays {player} here, and must not lose.", seats),
    waiting &&
      !live.result.reason &&
      translate("The move stands unless {player} loses a side game.", { player: waiting }),
    you && loser !== "PLAYER_UNSPECIFIED" && (loser === you ? translate("You have lost.") : translate("You have won!")),
  ];
  return said.filter(Boolean).join(" ");
}

/** The stages of the game that hold now, by the names that the buttons' `data-when` and `data-if` use. */
function stages() {
  const { board, live, link, damage } = table;
  const [over, past, waits] = [!!live.result.reason, board.at !== undefined, !!live.state.sideGame];
  const playing = !over && !past;
  return {
    past,
    present: !past,
    playing,
    over: over && !link.for,
    damaged: !!damage,
    undo: board.canUndo,
    redo: board.canRedo,
    begun: live.moves.length > 0,
    earlier: live.moves.length > 0 && board.at !== 0,
    fresh: ![over, live.moves.length, board.computer, link.for, damage].some(Boolean),
    mine: playing && !waits && live.state.toMove !== PLAYERS[board.computer],
    challenge: playing && waits,
    side: !!link.for,
    running: sandRuns(live) && !board.paused,
    paused: board.paused && !over && !damage,
  };
}

/** No button is really disabled, since that would take the focus from it. */
function showButtons() {
  const now = /** @type {Record<string, boolean>} */ (stages());
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when], [data-if]"))) {
    const { when, if: needs } = element.dataset;
    if (when) element.hidden = !now[when];
    if (needs) element.ariaDisabled = String(!now[needs]);
  }
}
