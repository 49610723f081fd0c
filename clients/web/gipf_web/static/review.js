// The review: the chance of winning over the game, and the moves that lost most.

import { byId, make } from "./dom.js";
import { translate } from "./language.js";
import { PLAYERS } from "./link.js";
import { look } from "./moves.js";
import { client, say } from "./service.js";
import { earlier, table } from "./table.js";

const LEVEL = 4;
const MOST_LISTED = 4; // for each player
/** @type {Record<string, string | undefined>} */
const SIGNS = { JUDGEMENT_INACCURACY: "?!", JUDGEMENT_MISTAKE: "?", JUDGEMENT_BLUNDER: "??" };

/** What has been reviewed, as a tree of moves under each start: a second try leaves the first line's review whole.
 * @typedef {{next: Map<string, Branch>, reviewed?: Reviewed}} Branch @type {Branch} */
const tree = { next: new Map() };
/** Tells the played move from the better one, within the board. */
const colours = new CSSStyleSheet();
/** @type {AbortController | undefined} */
let asking;
let drawn = "";

/** The branch of each move of the game. */
function line() {
  let branch = tree;
  const path = [JSON.stringify(table.link.start), ...table.live.moves].map((key) => {
    if (!branch.next.has(key)) branch.next.set(key, { next: new Map() });
    return (branch = /** @type {Branch} */ (branch.next.get(key)));
  });
  return path.slice(1);
}

/** @param {boolean} isOpen */
export function setReview(isOpen) {
  asking?.abort();
  asking = undefined;
  [byId("reviewed").hidden, byId("review").ariaPressed] = [!isOpen, String(isOpen)];
}

/** @param {Branch[]} branches @param {number} start */
async function ask(branches, start) {
  const { signal } = (asking = new AbortController());
  const onPage = (/** @type {{moves: Reviewed[]}} */ { moves }) => {
    for (const reviewed of moves) branches[reviewed.index].reviewed = reviewed;
    showReview();
  };
  try {
    await client.review({ record: table.live.match, level: LEVEL, start }, { signal, onPage });
    asking = undefined;
    showReview();
  } catch {
    if (signal.aborted) return;
    setReview(false);
    say(translate("The service did not answer, so nothing has changed."), () => byId("review").click());
  }
}

export function showReview() {
  const { game, board } = table;
  const branches = byId("reviewed").hidden ? [] : line();
  const moves = branches.flatMap(({ reviewed }) => reviewed ?? []);
  for (const button of byId("moves").querySelectorAll("button"))
    button.dataset.sign = SIGNS[moves[Number(button.value) - 1]?.judgement] ?? "";
  const [done, total] = [moves.length, branches.length];
  if (done < total && !asking) ask(branches, done);
  byId("caption").textContent =
    done < total
      ? translate("Reviewing: {done} of {total} moves", { done, total })
      : translate("The light area is the chance that {player} wins.", { player: game.players[0].name });
  const x = (/** @type {number} */ stop) => (100 * stop) / (total || 1);
  const course = [moves[0], ...moves].map((move, stop) => `${x(stop)},${100 - 100 * (move?.firstWinChance ?? 0.5)}`);
  byId("chance").setAttribute("d", `M0,100L${course.join("L")}V100z`);
  byId("grid").setAttribute("d", `M0,50H100${board.at === undefined ? "" : `M${x(board.at)},0V100`}`);
  const costly = moves.filter(({ judgement }) => SIGNS[judgement]).sort((a, b) => b.loss - a.loss);
  if (drawn !== (drawn = JSON.stringify([costly, board.computer, done < total]))) showCostly(costly, done < total);
  for (const button of byId("costly").querySelectorAll("button"))
    button.ariaCurrent = String(button.value === `${table.compared?.index}`);
}

/** The visitor's own come first. @param {Reviewed[]} costly @param {boolean} isGrowing */
function showCostly(costly, isGrowing) {
  const { game, board, live } = table;
  const focused = byId("costly").querySelector(":focus")?.getAttribute("value");
  const entry = (/** @type {Reviewed} */ { index, move, loss, judgement }) => {
    const number = live.turns.findLastIndex(({ start }) => start <= index) + 1;
    const words = [`${number}. ${move}${SIGNS[judgement]} `, make("small", {}, `−${Math.round(100 * loss)}%`)];
    return make("button", { name: "compare", value: index }, ...words);
  };
  const groups = (board.computer === "first" ? game.players.toReversed() : game.players).map(({ player, name }) => {
    const own = costly.filter((its) => its.player === player).slice(0, MOST_LISTED);
    const who = player === PLAYERS[board.computer] ? translate("Computer") : translate("You");
    const none = make("small", {}, isGrowing ? "…" : translate("No move lost much."));
    const entries = own.length ? own.map(entry) : [none];
    return make("div", { className: "row" }, make("b", {}, board.computer ? who : name), ...entries);
  });
  byId("costly").replaceChildren(...groups);
  if (focused) /** @type {HTMLElement} */ (byId("costly").querySelector(`[value="${focused}"]`))?.focus();
}

/** A move as arrows, or else as the points that it changes. @param {string} position @param {string} move @param {string} colour */
async function sketch(position, move, colour) {
  const [{ effects }] = (await client.play({ position, move, view: "VIEW_BASIC" })).played;
  const ways = effects.map(({ before, after }) => [...new Set([before?.point, after?.point].filter(Boolean))]);
  const arrows = ways.filter((way) => way.length > 1).map((way) => way.join("-"));
  const rules = arrows.length
    ? arrows.map((arrow) => `[data-arrow="${arrow}"] { color: ${colour} }`)
    : ways.flat().map((point) => `[data-point="${point}"] { stroke: ${colour}; stroke-width: 14 }`);
  return { arrows, css: rules.map((rule) => `:host(.comparing) ${rule}`).join("\n") };
}

/** Shows the position before a move, with that move and the better one. @param {number} index */
export async function compare(index) {
  const [{ board }, { reviewed }] = [table, line()[index]];
  if (!reviewed?.best) return;
  const { position } = (await earlier(index)).state;
  const both = await Promise.all([
    sketch(position, reviewed.move, "var(--played)"),
    sketch(position, reviewed.best.move, "var(--better)"),
  ]);
  if (board !== table.board) return;
  colours.replaceSync(both.map(({ css }) => css).join("\n"));
  const sheets = board.shadowRoot?.adoptedStyleSheets;
  if (!sheets?.includes(colours)) sheets?.push(colours);
  const arrows = both.flatMap((move) => move.arrows);
  look(index, arrows, reviewed);
  if (board.getBoundingClientRect().top < 0) board.scrollIntoView();
}
