// The move list, and looking back.

import { byId, make } from "./dom.js";
import { translate } from "./language.js";
import { table, update } from "./table.js";

let listed = "";

/** The listed moves of each turn. A report of time, which is nobody's move, is news only if it has ended one. */
function turns() {
  const { moves, movers, turns: all } = table.live;
  return all.map(({ player, start, count, finished }) =>
    movers.slice(start, start + count).flatMap((mover, index) => {
      const stop = start + index + 1;
      if (mover !== "PLAYER_UNSPECIFIED") return { player: mover, stop, words: moves[stop - 1] };
      return finished && index === count - 1 ? { player, stop, words: translate("out of time") } : [];
    }),
  );
}

/** The values of the board's `at` between which the visitor steps. The last stands for the present. */
const stops = () => [0, ...turns().flatMap((made) => made.map(({ stop }) => stop))];

/** @param {number} at @param {string[]} arrows @param {Reviewed} [compared] the move that they tell of */
export function look(at, arrows = [], compared = undefined) {
  Object.assign(table.board, { at: at < Math.max(...stops()) ? at : undefined, arrows });
  table.compared = compared;
  update();
}

/** @param {number} by how many moves */
export function step(by) {
  const all = stops();
  const now = all.findLastIndex((stop) => stop <= (table.board.at ?? Infinity));
  look(all[Math.max(now + by, 0)] ?? Infinity);
}

export function showMoves() {
  const [list, all] = [byId("moves"), turns().filter((made) => made.length)];
  const hadFocus = list.contains(document.activeElement);
  // A button that is replaced without need would swallow a click that is half made.
  if (listed !== (listed = JSON.stringify(all))) {
    const entries = all.map((made) =>
      made.map(({ player, stop, words }) => make("button", { name: "look", value: stop, className: player }, words)),
    );
    list.replaceChildren(...entries.map((buttons) => make("li", {}, ...buttons)));
  }
  list.dataset.empty = translate("No moves yet.");
  const buttons = [...list.querySelectorAll("button")];
  const current = buttons.findLast(({ value }) => Number(value) <= (table.board.at ?? Infinity));
  const [stop, hasMoved] = [current ?? buttons[0], current?.ariaCurrent !== "true"];
  for (const button of buttons)
    [button.ariaCurrent, button.tabIndex] = [String(button === current), button === stop ? 0 : -1];
  if (hasMoved && stop) list.scrollTop = stop.offsetTop - (list.clientHeight - stop.offsetHeight) / 2;
  if (hadFocus) stop?.focus({ preventScroll: true });
}
