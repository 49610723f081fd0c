// Render's picture, made to be tapped. Each of its points has `data-point`.

import { animate } from "./animation.js";
import * as api from "./api.js";
import { byId } from "./dom.js";
import { isOver, lastTurn } from "./match.js";

const SMALL_POINT = 24; // pixels; a finger needs more
const HEADING = 40; // the height of the picture's first row, in its own units

export const board = byId("board");
export const points = (selector = "[data-point]") =>
  /** @type {SVGCircleElement[]} */ ([...board.querySelectorAll(selector)]);

/** The points that the last turn touched, and those of a move that it has only announced. @param {Match} match */
function touched(match) {
  const turn = lastTurn(match);
  const pieces = turn
    .flatMap(({ effects }) => effects)
    .flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  const announced = turn.at(-1)?.turnEnded ? [] : turn.flatMap(({ move }) => move.match(/[a-z]\d+/g) ?? []);
  const named = [...pieces.flatMap(({ point, otherPoints }) => [point, ...otherPoints]), ...announced];
  return match.game.board.points.map(({ name }) => name).filter((name) => named.includes(name));
}

/** The picture is part of the state, so that a move whose picture fails is not made. @param {Page} page */
export async function withPicture(page) {
  if (!page.match) return page;
  const [{ position }, highlight] = [page.match.state, touched(page.match)];
  const of = `${position} ${highlight}`;
  return page.picture?.of === of ? page : { ...page, picture: { of, svg: await api.render(position, highlight) } };
}

/** The picture without its heading: the page has one of its own, and a phone needs the room. @param {string} svg */
function parse(svg) {
  const drawn = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const [, , width, height] = String(drawn.getAttribute("viewBox")).split(" ").map(Number);
  drawn.setAttribute("viewBox", `0 ${HEADING} ${width} ${height - HEADING}`);
  drawn.querySelector("[data-part=heading]")?.remove();
  drawn.setAttribute("role", "group"); // an image could not hold buttons
  return drawn;
}

/** @param {App} app @param {Page} shown @param {string} standing */
export function showBoard(app, shown, standing) {
  const { match, picture, taps } = app;
  if (picture !== shown.picture) {
    const old = board.firstElementChild;
    const drawn = parse(picture?.svg ?? "");
    board.replaceChildren(drawn);
    const isNext = match.game === shown.match?.game && match.cursor > shown.match.cursor;
    if (old && isNext) animate(old, drawn, lastTurn(match).at(-1)?.effects ?? []);
  }
  // Render sees only the position, and so knows of no resignation.
  board.classList.toggle("over", isOver(match));
  board.querySelector("title")?.replaceChildren(standing);
  markPoints(app);
  if (taps !== shown.taps) zoomTo(taps);
}

/** @param {App} app */
function markPoints({ match, taps, hint, notice }) {
  const entries = match.game.board.points.filter(({ tags }) => tags.includes("entry")).map(({ name }) => name);
  const marks = { tapped: taps.steps, next: taps.next, hint, wrong: notice?.points ?? [], entry: entries };
  for (const point of points()) {
    for (const [mark, names] of Object.entries(marks))
      point.classList.toggle(mark, names.includes(point.dataset.point ?? ""));
    const isNext = point.classList.contains("next");
    point.setAttribute("role", isNext ? "button" : "img");
    if (isNext) point.setAttribute("tabindex", "-1");
    else point.removeAttribute("tabindex");
  }
  points(".next")[0]?.setAttribute("tabindex", "0"); // one stop for Tab; the arrow keys do the rest
}

/** Where points are too small for a finger, the board grows while a move is being made. @param {Taps} taps */
function zoomTo({ steps }) {
  board.classList.remove("zoomed");
  const [point] = points();
  const scale = /** @type {SVGGElement} */ (point.parentNode).getScreenCTM()?.a ?? 1;
  byId("zoom").hidden = 2 * point.r.baseVal.value * scale >= SMALL_POINT;
  if (steps.length && !byId("zoom").hidden) toggleZoom();
}

export function toggleZoom() {
  const middle = points(".tapped").at(-1) ?? points(".hint")[0] ?? points()[points().length >> 1];
  board.classList.toggle("zoomed");
  const [its, frame] = [middle.getBoundingClientRect(), board.getBoundingClientRect()];
  board.scrollBy(
    (its.left + its.right - frame.left - frame.right) / 2,
    (its.top + its.bottom - frame.top - frame.bottom) / 2,
  );
}

/** The picture's own small drawing of a kind of piece, if it has one. @param {string} kind @param {Player} owner */
export function iconOf(kind, owner) {
  const drawn = board.querySelector(`[data-of="${owner}"] [data-kind="${kind}"]`);
  if (!drawn) return "";
  const icon = /** @type {SVGSVGElement} */ (drawn.closest("svg")?.cloneNode());
  icon.setAttribute("viewBox", "-50 -50 100 100");
  icon.ariaHidden = "true";
  icon.append(drawn.cloneNode(true));
  return icon;
}
