// The playground: what each of the page's controls does.

import { byId, control } from "./dom.js";
import { chooseLanguage, translate } from "./language.js";
import { writeLink } from "./link.js";
import { look, showMoves, step } from "./moves.js";
import { fromFragment, fromText, opened } from "./opening.js";
import { compare, setReview, showReview } from "./review.js";
import { attempt, client, say } from "./service.js";
import { chosenStart, showChosen, showGames, showOptions, showSetup } from "./setup.js";
import { copy, download, showSharing } from "./sharing.js";
import { enterSideGame, leaveSideGame, tossCoin } from "./sidegame.js";
import { earlier, link, news, open, pause, sandRuns, table } from "./table.js";
import { showGame, visitor } from "./view.js";

/** @type {Game[] | undefined} */
let games;
/** @type {Element | undefined} */
let pressed;
let byPointer = false;

/** By the button's name or id. @type {Record<string, (button: HTMLButtonElement) => unknown>} */
const BUTTONS = {
  first: () => look(0),
  previous: () => step(-1),
  next: () => step(1),
  last: () => look(Infinity),
  look: ({ value }) => look(Number(value)),
  branch: () =>
    open(earlier().then(({ matchAt }) => opened({ ...link(), at: undefined, side: undefined, record: matchAt }))),
  undo: () => withoutSand(() => table.board.undo()),
  redo: () => withoutSand(() => table.board.redo()),
  hint: () => (pause(false), table.board.hint()),
  pause: () => pause(true),
  resume: () => pause(false),
  versus: () => Object.assign(table.board, { computer: "second" }),
  again: newGame,
  resign: () => table.board.end({ reason: "resignation", loser: visitor()?.player ?? table.live.state.toMove }),
  draw: agreeDraw,
  review: () => (setReview(byId("reviewed").hidden), showReview()),
  compare: ({ value }) => compare(Number(value)),
  coin: () => (pause(false), tossCoin()),
  enter: enterSideGame,
  leave: leaveSideGame,
  help: () => /** @type {HTMLDialogElement} */ (byId("tutorial")).showModal(),
  "copy-link": (button) => copy(button, new URL(writeLink(link()), location.href).href),
  copy: (button) => copy(button, byId(button.value).textContent),
  embed: (button) => (button.ariaExpanded = String(!byId("embedding").toggleAttribute("hidden"))),
  download,
  async random() {
    const { legalMoves } = await client.listLegalMoves({ position: table.live.state.position });
    await play(legalMoves[Math.floor(Math.random() * legalMoves.length)]);
  },
};

/** The clock stands while the visitor thinks again. @param {() => Promise<boolean>} action */
async function withoutSand(action) {
  if (sandRuns(table.live)) pause(true);
  await action();
  pause(sandRuns(table.live) || !!table.damage);
}

/** @param {string} move */
const play = (move) => (pause(false), table.board.move(move));

function newGame() {
  const { computer, level, for: main, forRecord } = link();
  return open(opened({ start: chosenStart(), moves: [], computer, level, for: main, forRecord }));
}

/** The computer agrees unless it thinks that it is ahead. */
async function agreeDraw() {
  const [{ board, live }, you] = [table, visitor()?.player];
  if (you) {
    const { position, toMove } = live.state;
    const [{ winChance }] = (await client.suggest({ position, level: Number(board.level) })).candidates;
    const isAhead = toMove === you ? winChance < 0.5 : winChance > 0.5;
    if (isAhead) return say(translate("The computer would rather play on."));
  }
  await board.end({ reason: "agreement" });
}

/** @param {number} [since] when the sand was last reported, if it runs on */
async function openAddress(since) {
  const [address, kept] = [location.hash, history.state];
  if (!games) showGames((games = await chooseLanguage(client)));
  await open(fromFragment(address, games[0].id, kept), { address, since });
}

async function load() {
  const text = control("pasted").value.trim();
  const [, fragment] = text.match(/^[^\s#]*(#(?:\S*&)?(?:v|game|position)=.*)/s) ?? [];
  if (fragment) history.pushState(null, "", fragment.replace(/\s/g, "")); // mail breaks long lines
  await (fragment ? openAddress() : open(fromText(text, table.link.start)));
  control("pasted").value = "";
}

async function playTyped() {
  if (await play(control("move").value)) control("move").value = "";
  else say(table.board.shadowRoot?.querySelector("[part~=error]")?.textContent ?? "", undefined, byId("untyped"));
}

/** @param {string} form @param {() => unknown} submit */
const onSubmit = (form, submit) => byId(form).addEventListener("submit", (event) => (event.preventDefault(), submit()));

onSubmit("setup", () => attempt(newGame, byId("unstarted"), translate("This game cannot be opened.")));
onSubmit("paste", () => attempt(load, byId("unloaded"), translate("This text cannot be loaded.")));
onSubmit("typed", () => attempt(playTyped));
byId("variant").onchange = () => showOptions();
byId("opponent").onchange = () =>
  Object.assign(table.board, { computer: control("computer").value, level: control("level").value });
byId("game").onchange = () =>
  byId("games").querySelectorAll("a")[/** @type {HTMLSelectElement} */ (byId("game")).selectedIndex].click();

addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const action = button && BUTTONS[button.name || button.id];
  if (button?.ariaDisabled === "true") event.preventDefault();
  // The second half of a double click may land on a button that has only just come there.
  else if (action && (event.detail < 2 || button === pressed)) attempt(() => action((pressed = button)));
});

/** The board has the arrow keys only for those who use it by keyboard. @param {KeyboardEvent} event */
function stepByKey(event) {
  const [by, target] = [{ ArrowLeft: -1, ArrowRight: 1 }[event.key], /** @type {Element} */ (event.target)];
  byPointer &&= !!by;
  const isTaken = target.closest("input, select, textarea, dialog, pre") || (target === table?.board && !byPointer);
  if (!by || !table || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  step(by);
}
addEventListener("keydown", stepByKey, { capture: true });
addEventListener("pointerdown", () => (byPointer = true));

/** A move on a paused board starts the clock again, but a finger that comes down may only scroll.
 * @param {Event & {key?: string, button?: number, pointerType?: string}} event */
function resumeForMove(event) {
  const [target] = /** @type {Element[]} */ (event.composedPath());
  const isChosen = target.closest("[data-point]") && ["Enter", " ", undefined].includes(event.key);
  const mayScroll = event.type === "pointerdown" && event.pointerType !== "mouse";
  if (isChosen && !event.button && !mayScroll && table.board.at === undefined) attempt(() => pause(false));
}
for (const type of ["pointerdown", "click", "keydown"]) byId("stage").addEventListener(type, resumeForMove, true);

news.addEventListener("open", () => {
  document.body.classList.remove("empty");
  // A second try goes on being reviewed, but not a new game.
  setReview(!byId("reviewed").hidden && (table.live.moves.length > 0 || pressed?.id === "branch"));
  showSetup();
  if (byId("stage").getBoundingClientRect().top < 0) scrollTo(0, 0);
  if (table.damage) requestAnimationFrame(() => byId("context").scrollIntoView({ block: "nearest" }));
});
news.addEventListener("update", () => {
  const focused = document.activeElement;
  for (const show of [showGame, showChosen, showMoves, showReview, showSharing]) show();
  // A button that has gone hands the focus to the board.
  if (focused?.closest("[hidden]")) byId("stage").focus({ preventScroll: true });
});
// Not `hashchange`: two records that differ only in their comments have one link.
addEventListener("popstate", () => attempt(openAddress).then(() => table && showChosen()));
attempt(() => openAddress(history.state?.since));
