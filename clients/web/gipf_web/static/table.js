// The game on the page: its board, and its address. The link is its only copy, so nothing here writes over a move.

import { byId, make } from "./dom.js";
import { cutAt, USUAL_LEVEL, writeLink } from "./link.js";
import { client } from "./service.js";

/** @type {Record<string, Player>} */
const LOSERS = { OUTCOME_FIRST_WINS: "PLAYER_SECOND", OUTCOME_SECOND_WINS: "PLAYER_FIRST" };

/** Undefined until a game has opened. @type {Table} */
export let table;
/** Fires `open` and `update`. */
export const news = new EventTarget();

/** The fragment of the history entry that this game may write over, if it has one. @type {string | undefined} */
let address;
/** The board that is to come next. @type {Board | undefined} */
let opening;
let [saved, since, couldRedo] = ["", 0, false];

/** @param {Reply} reply */
export const loserIn = ({ result }) => LOSERS[result.outcome] ?? "PLAYER_UNSPECIFIED";

/** @param {Reply} reply */
export const sandRuns = ({ state, result }) => state.clock?.nextChangeMs !== undefined && !result.reason;

/** The game as it stands now. @returns {Link} */
export function link() {
  const { link: first, live, board } = table;
  const ending =
    live.result.reason === live.state.status.reason ? undefined : { reason: live.result.reason, loser: loserIn(live) };
  return {
    ...(live.match === first.record ? first : { ...cutAt(first, 0), moves: live.moves, ending }),
    computer: /** @type {Seat} */ (board.computer) || undefined,
    level: Number(board.level),
    at: board.at,
    side: live.state.sideGame && first.side,
    record: undefined,
  };
}

/** The game after so many moves. */
export const earlier = (at = table.board.at) => client.play({ match: table.live.match, at, view: "VIEW_BASIC" });

/**
 * Each game gets a board of its own, which takes the old one's place only when all its calls have succeeded.
 * @param {Promise<Opened>} finding
 * @param {{address?: string, since?: number}} [entry] in the history, if the game has one, and since when its sand runs
 */
export async function open(finding, entry = {}) {
  const board = (opening = make("gipf-board", { hidden: true, paused: true, theme: "auto", client }));
  try {
    const next = await load(board, await finding, entry.since);
    if (opening !== board) return;
    table?.board.remove();
    [table, address, saved, couldRedo] = [next, next.damage ? undefined : entry.address, "", false];
  } catch (error) {
    if (opening === board) throw error;
    return; // the visitor has gone on to another game
  } finally {
    if (opening === board) opening = undefined;
    if (table?.board !== board) board.remove();
  }
  board.addEventListener("gipf-show", heard);
  board.addEventListener("gipf-change", heard);
  board.addEventListener("gipf-challenge", (event) => event.preventDefault());
  [since, board.hidden] = [Date.now(), false];
  board.paused = !!table.damage || (sandRuns(table.live) && !entry.since);
  news.dispatchEvent(new Event("open"));
  update();
}

/** @param {Board} board @param {Opened} found @param {number} [sandSince] @returns {Promise<Table>} */
async function load(board, found, sandSince) {
  const { record, at, computer, level = USUAL_LEVEL } = found.link;
  const live = await client.play({ match: record, elapsedMs: sandSince && Math.max(Date.now() - sandSince, 0) });
  await new Promise((resolve, reject) => {
    board.addEventListener("gipf-show", resolve);
    board.addEventListener("gipf-error", ({ detail }) => reject(detail));
    byId("stage").append(Object.assign(board, { computer, level, match: live.match, at }));
  });
  return { ...found, board, live };
}

/** @param {CustomEvent<Reply>} event */
function heard({ type, target, detail: reply }) {
  const { board, live } = table;
  if (target !== board) return;
  if (type === "gipf-change" || (board.at === undefined && !live.result.reason)) {
    const isUndo = reply.moves.length < live.moves.length || (live.result.reason && !reply.result.reason);
    if (isUndo && !couldRedo) address = undefined; // so that Back returns to the whole game
    if (reply.match !== live.match) table.damage = "";
    if (reply.played.length) table.link.side = undefined;
    [table.live, since, couldRedo] = [reply, Date.now(), board.canRedo];
  }
  update();
}

/** Writes the link, unless a damaged one stands there that could still be mended, and has the page drawn. */
export function update() {
  const { board, live, damage } = table;
  const [fragment, runs] = [writeLink(link()), sandRuns(live) && !board.paused];
  if (!damage && !opening && saved !== `${fragment} ${runs}`) {
    const kept = { record: live.match, forRecord: table.link.forRecord, since: runs ? since : undefined };
    history[address === location.hash ? "replaceState" : "pushState"](kept, "", fragment);
    [address, saved] = [location.hash, `${fragment} ${runs}`];
  }
  news.dispatchEvent(new Event("update"));
}

/** Whoever resumes a game from a damaged link has accepted it. @param {boolean} paused */
export function pause(paused) {
  if (!paused && table.board.paused) [table.damage, since] = ["", Date.now()];
  table.board.paused = paused;
  update();
}
