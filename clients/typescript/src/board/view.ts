// The shadow root: the picture, the words under it, and the buttons.

import type { Played } from "../messages.js";
import { animate, drawings } from "./animation.js";
import { type Button, showButtons } from "./buttons.js";
import { Keyboard } from "./keyboard.js";
import { Moves } from "./moves.js";
import { all, Picture } from "./picture.js";
import { Pointer } from "./pointer.js";
import { runSand } from "./sand.js";
import type { Settings } from "./settings.js";
import { styles } from "./style.js";
import type { Table } from "./table.js";
import { isZoomed, needsZoom, zoom } from "./zoom.js";

const KEPT_IN_LOG = 6;
const NARROW = 460; // pixels

function make(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const part = (tag: string, name: string, more = "") => make(tag, { class: `${name} ${more}`, part: name });

function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export class View {
  /** Resolves when the last move has been seen. */
  still: Promise<unknown> = Promise.resolve();
  private readonly picture = new Picture(make("div", { class: "frame", part: "picture" }));
  private readonly summary = part("span", "summary");
  private readonly prompt = part("span", "prompt");
  private readonly notice = part("p", "notice");
  private readonly error = part("p", "error");
  private readonly choices = part("div", "choices", "row");
  private readonly controls = part("div", "controls", "row");
  private readonly keys = make("p", { class: "unseen" });
  private readonly log = make("div", { class: "unseen", role: "log", "aria-live": "polite" });
  private readonly card: HTMLElement;
  private readonly moves: Moves;
  private readonly pointer: Pointer;
  private readonly keyboard: Keyboard;
  private said: string[] = [];
  private zoomedForMove = false;

  constructor(
    private readonly root: ShadowRoot,
    private readonly settings: Settings,
    private readonly table: Table,
    private readonly restart: () => unknown,
  ) {
    this.moves = new Moves(table);
    this.pointer = new Pointer(this.picture, table, this.moves);
    this.keyboard = new Keyboard(this.picture, (point) => void this.pointer.tap(point, false));
    this.error.setAttribute("role", "alert");
    const words = make(
      "div",
      { class: "words" },
      make("p", {}, this.summary, " ", this.prompt),
      this.notice,
      this.error,
    );
    const panel = make("div", { class: "panel", part: "panel" }, words, this.choices, this.controls);
    this.card = make("div", { class: "card", part: "box" }, this.keys, this.picture.frame, panel, this.log);
    this.card.addEventListener("keydown", ({ key }) => key === "Escape" && this.moves.letGo());
    root.adoptedStyleSheets = [styles()];
    root.append(this.card);
  }

  /** `played` is given with a new reply. */
  show(played?: Played[]): void {
    const { table, settings, card, root } = this;
    const { shown, mayMove, hinted, words } = table;
    const focused = root.activeElement;
    const byKeys = focused?.matches(":focus-visible");
    const { theme } = settings;
    const looks = { dark: theme === "dark", print: theme === "print", narrow: card.clientWidth < NARROW };
    for (const [name, holds] of Object.entries({ ...looks, mine: mayMove, hinted: hinted.length > 0 })) {
      card.classList.toggle(name, holds);
    }
    card.lang = words.language;
    if (shown && played) this.draw(shown.picture!.svg, played);
    this.keyboard.offer(mayMove ? shown!.nextSteps : [], mayMove ? shown!.steps : []);
    this.tell(played ?? []);
    showButtons(this.choices, "choice", this.choiceButtons());
    showButtons(this.controls, "control", this.controlButtons());
    const choice = this.choices.querySelector("button");
    const onlyChoices = played && mayMove && shown!.choices.length === shown!.nextSteps.length;
    if (focused && (!root.activeElement || (byKeys && onlyChoices && focused.matches("[data-point]")))) {
      const next = (onlyChoices && choice) || this.keyboard.stop || choice;
      next?.focus({ preventScroll: !byKeys });
    }
  }

  runSand(): void {
    const { live, shown, elapsedMs } = this.table;
    if (live?.state.clock && shown === live && !live.result.reason) runSand(this.picture.frame, elapsedMs);
  }

  private draw(svg: string, played: Played[]): void {
    const { picture, pointer } = this;
    const old = drawings(picture);
    if (!picture.draw(svg)) return;
    if (played.length) this.still = animate(picture, old, played, pointer.dropped);
    pointer.carry();
    this.runSand();
    const { steps } = this.table.shown!;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    if (steps.length && isTouch && !isZoomed(picture) && needsZoom(picture)) {
      zoom(picture, (this.zoomedForMove = true), steps.at(-1));
    } else if (!steps.length && this.zoomedForMove) zoom(picture, (this.zoomedForMove = false));
  }

  private tell(played: Played[]): void {
    const { shown, notice, error, words, mayMove } = this.table;
    const [summary, prompt] = [shown?.summary ?? "", this.promptText()];
    write(this.summary, summary);
    write(this.prompt, prompt);
    write(this.notice, notice);
    write(this.error, error);
    write(this.keys, this.settings.people.length ? words.keys : "");
    // Only what is new is read out, and nothing while the page is still opening.
    const now = [notice, summary, mayMove ? prompt : ""];
    const moves = played.filter(({ player }) => player !== "PLAYER_UNSPECIFIED").map(({ label }) => label);
    const news = [...moves, ...now.filter((text) => text && (moves.length || !this.said.includes(text)))];
    if (news.length && this.said.length) this.log.append(make("p", {}, news.join(" ")));
    if (this.log.children.length > KEPT_IN_LOG) this.log.firstChild!.remove();
    if (shown) this.said = now;
  }

  private promptText(): string {
    const { shown, live, error, words, mayMove, computerMoves } = this.table;
    if (mayMove) return shown!.prompt;
    if (error) return "";
    if (!shown) return words.loading;
    if (shown !== live) return words.lookingBack;
    if (computerMoves) return words.thinking;
    return this.settings.has("paused") && !shown.result.reason ? words.paused : "";
  }

  private choiceButtons(): Button[] {
    const { table } = this;
    const { choices = [], unlistedMoves = [] } = table.shown ?? {};
    const retry = { name: "retry", label: table.words.retry, press: () => table.retry() };
    return [
      ...(table.queue.isHeld ? [retry] : []),
      ...choices
        .filter(() => table.mayMove)
        .map(({ id, label }) => ({
          name: id,
          label,
          icon: this.iconOf(id),
          press: (again: boolean) => this.moves.tap(id, again),
        })),
      ...unlistedMoves
        .filter(({ player }) => table.runs && this.settings.people.includes(player))
        .map(({ move, label }) => ({ name: move, label, press: () => table.move(move) })),
    ];
  }

  /** The counters' own drawing of a kind of piece, if the choice is one. */
  private iconOf(kind: string): Element | undefined {
    const owners = [this.table.shown!.state.toMove, "PLAYER_UNSPECIFIED"];
    const icons = all(this.picture.frame, `[data-counter] [data-kind="${kind}"]`);
    const drawing = icons.find(({ dataset }) => owners.includes(dataset.owner!))?.cloneNode(true) as
      Element | undefined;
    if (!drawing) return undefined;
    const icon = this.picture.svg!.cloneNode() as Element;
    drawing.removeAttribute("transform");
    icon.setAttribute("viewBox", "-50 -50 100 100");
    icon.setAttribute("aria-hidden", "true");
    icon.append(drawing);
    return icon;
  }

  private controlButtons(): Button[] {
    const { table, picture, settings } = this;
    const { words } = table;
    const controls = [
      { name: "undo", label: words.undo, press: () => table.undo(), disabled: !table.mayUndo },
      { name: "redo", label: words.redo, press: () => table.redo(), disabled: !table.mayRedo },
      { name: "hint", label: words.hint, press: () => table.hint(), disabled: !table.mayMove },
      { name: "restart", label: words.restart, press: this.restart },
    ];
    const toggle = () => {
      zoom(picture, !isZoomed(picture), table.shown?.steps.at(-1));
      this.show();
    };
    const lens = { name: "zoom", label: words.zoom, press: toggle, pressed: isZoomed(picture) };
    return [
      ...(settings.has("controls") ? controls : []),
      ...(settings.people.length && needsZoom(picture) ? [lens] : []),
    ];
  }
}
