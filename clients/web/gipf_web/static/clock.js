// Real time. The service reads no clock: we report the time before each move, and when it changes something.

/** @param {State} state */
export const timeMove = (state) => state.clock?.unlistedMoves.find(({ takesMs }) => takesMs)?.move;

/** @param {State} state */
export const sandRuns = (state) => state.clock?.nextChangeMs !== undefined;

/** @param {Ply} ply */
export function isTimeReport({ before, move }) {
  const prefix = timeMove(before);
  return prefix !== undefined && move.startsWith(prefix);
}

/** A move of the clock's, such as a report of time, as against one on the board. @param {Ply} ply */
export const isUnlisted = ({ before, move }) => before.clock?.unlistedMoves.some((its) => move.startsWith(its.move));

/** The time that the service has not heard of yet. @param {Match} match */
export const elapsed = ({ since }, now = Date.now()) => Math.max(now - (since ?? now), 0);

/** Lets the sand run on between reports. @param {Element} picture @param {number} ms */
export function runSand(picture, ms) {
  for (const glass of picture.querySelectorAll("[data-left-ms]")) {
    const left = Math.max(Number(glass.getAttribute("data-left-ms")) - ms, 0);
    const share = left / Number(glass.getAttribute("data-total-ms"));
    const seconds = Math.ceil(left / 1000);
    glass.querySelector("[data-flow]")?.setAttribute("transform", `scale(${Math.sqrt(share)})`);
    const time = document.createElementNS("http://www.w3.org/2000/svg", "text");
    time.setAttribute("dy", ".35em");
    time.append(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    glass.querySelector("[data-time]")?.replaceChildren(time);
  }
}
