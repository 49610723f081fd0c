// <gipf-board>: its attributes, properties, methods and events. docs/board.md describes them.

import { GipfClient } from "../client.js";
import type { GipfError } from "../error.js";
import type { PlayRequest, PlayResponse, SideGame } from "../messages.js";
import { darkScheme, Settings } from "./settings.js";
import { Table } from "./table.js";
import { View } from "./view.js";

const STARTING = ["game", "variant", "position"] as const;
const TEXTS = [...STARTING, "server", "computer", "level", "side", "theme", "rotation"] as const;
const FLAGS = ["controls", "paused"] as const;
const TICK_MS = 100;

let home: string | undefined;

export interface GipfBoardEventMap {
  /** The player, the computer or the time has changed the match. */
  "gipf-change": CustomEvent<PlayResponse>;
  /** A reply is on show, for whatever reason. */
  "gipf-show": CustomEvent<PlayResponse>;
  /** A side game waits. Cancel it to keep the coin from deciding, then `move` its result. */
  "gipf-challenge": CustomEvent<SideGame>;
  "gipf-error": CustomEvent<GipfError>;
}

type Settable = (typeof TEXTS)[number] | (typeof FLAGS)[number] | "match" | "client" | "at";

/** What JSX may give the element. */
export type GipfBoardProps = {
  [Name in Settable | "id" | "lang" | "className" | "hidden"]?: GipfBoard[Name] | undefined;
} & { [Type in keyof GipfBoardEventMap as `on${Type}`]?: (event: GipfBoardEventMap[Type]) => void } & {
  arrows?: readonly string[] | undefined;
  style?: object;
  key?: string | number;
  ref?: { current: GipfBoard | null } | ((board: GipfBoard | null) => void);
};

declare global {
  namespace React.JSX {
    interface IntrinsicElements {
      "gipf-board": GipfBoardProps;
    }
  }
  interface HTMLElementTagNameMap {
    "gipf-board": GipfBoard;
  }
  interface GlobalEventHandlersEventMap extends GipfBoardEventMap {}
}

// A server that renders pages has no DOM, but must be able to import this.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** The methods resolve to whether the service did as asked. They never reject: a failure is a `gipf-error`. */
export class GipfBoard extends Base {
  static readonly observedAttributes = [...TEXTS, ...FLAGS, "lang"];

  declare game: string;
  declare variant: string;
  declare position: string;
  declare server: string;
  declare computer: "first" | "second" | "both" | "none" | "";
  declare level: string | number;
  declare side: "first" | "second" | "both" | "none" | "";
  declare theme: "light" | "dark" | "print" | "auto" | "";
  declare rotation: string | number;
  declare controls: boolean;
  declare paused: boolean;

  readonly #settings = new Settings(this);
  readonly #table: Table = new Table(this.#settings, {
    isReady: () => this.isConnected && !!this.client,
    client: () => this.client!,
    show: (played) => this.#view.show(played),
    still: () => this.#view.still,
    emit: (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: type === "gipf-challenge" })),
  });
  readonly #view: View = new View(this.attachShadow({ mode: "open" }), this.#settings, this.#table, () =>
    this.#table.open(this.#start(this.#table.live?.state), true),
  );
  #client: GipfClient | undefined;
  #onPage: AbortController | undefined;

  /** The record of the match. Setting another opens it, and an empty one starts anew. */
  get match(): string {
    return this.#table.opening ?? this.#table.live?.match ?? "";
  }

  set match(match: string | null | undefined) {
    const table = this.#table;
    if (match ? table.has(match) : !this.match) return;
    void table.open(match ? { match } : this.#start(table.live?.state));
  }

  /** In place of `server`, such as an offline client. */
  get client(): GipfClient | undefined {
    const server = this.getAttribute("server") ?? home;
    return this.#client ?? (server === undefined ? undefined : new GipfClient(server));
  }

  set client(client: GipfClient | null | undefined) {
    this.#client = client ?? undefined;
    this.#table.retry();
  }

  /** Each is two points, as `e5-e8`. */
  get arrows(): string[] {
    return this.#table.arrows;
  }

  set arrows(arrows: readonly string[] | null | undefined) {
    if (`${arrows ?? []}` === `${this.arrows}`) return;
    this.#table.arrows = [...(arrows ?? [])];
    this.#table.refresh();
  }

  /** Shows the match after that many moves, and changes nothing. Undefined is the present. */
  get at(): number | undefined {
    return this.#table.at;
  }

  set at(at: number | null | undefined) {
    this.#table.at = at === undefined || at === null ? undefined : Math.max(at, 0);
    this.#table.refresh();
  }

  /** The reply of Play that is on show. */
  get reply(): PlayResponse | undefined {
    return this.#table.shown;
  }

  get canUndo(): boolean {
    return this.#table.mayUndo;
  }

  get canRedo(): boolean {
    return this.#table.mayRedo;
  }

  /** Resolves when no call is under way, the computer's included. */
  get settled(): Promise<void> {
    return this.#table.queue.settled;
  }

  /** Plays a move in the game's notation. */
  move(move: string): Promise<boolean> {
    return this.#table.move(move);
  }

  /** Ends the match outside the rules, as with `{ reason: "resignation", loser: "PLAYER_FIRST" }`. */
  end(ending: NonNullable<PlayRequest["ending"]>): Promise<boolean> {
    return this.#table.end(ending);
  }

  undo(): Promise<boolean> {
    return this.#table.undo();
  }

  redo(): Promise<boolean> {
    return this.#table.redo();
  }

  hint(): Promise<boolean> {
    return this.#table.hint();
  }

  connectedCallback(): void {
    // What a page set before this class was defined hides the accessors.
    for (const name of [...TEXTS, ...FLAGS, "client", "match", "arrows", "at"]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const [table, view] = [this.#table, this.#view];
    const { signal } = (this.#onPage = new AbortController());
    const ticks = setInterval(() => {
      view.runSand();
      if (table.isDue && !table.queue.isHeld) table.queue.wake();
    }, TICK_MS);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => view.show()));
    sizes.observe(this);
    darkScheme().addEventListener("change", () => this.theme === "auto" && table.refresh(), { signal });
    signal.onabort = () => (clearInterval(ticks), sizes.disconnect());
    table.queue.wake();
  }

  disconnectedCallback(): void {
    this.#onPage?.abort();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const table = this.#table;
    if (old === value) return;
    table.stopwatch.run(!this.#settings.isPaused);
    // A match that was set along with the game is the one that is meant.
    if (STARTING.some((its) => its === name) && !table.opening) void table.open(this.#start());
    else table.refresh();
  }

  /** As the attributes say, or else in the game that was last played. */
  #start(last?: { game: string; variant: string }): PlayRequest {
    const [game, variant, position] = STARTING.map((name) => this.#settings.text(name)) as [string, string, string];
    if (position) return { position };
    return game || !last ? { game, variant } : { game: last.game, variant: last.variant };
  }
}

for (const name of [...TEXTS, ...FLAGS]) {
  const isFlag = FLAGS.some((flag) => flag === name);
  Object.defineProperty(GipfBoard.prototype, name, {
    get(this: Element) {
      return isFlag ? this.hasAttribute(name) : (this.getAttribute(name) ?? "");
    },
    set(this: Element, value: unknown) {
      if (isFlag) this.toggleAttribute(name, value === "" || !!value);
      else if (value === undefined || value === null) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}

/** `server` is the one that boards call unless they are told otherwise. */
export function define(server?: string): void {
  home = server;
  if (globalThis.customElements && !customElements.get("gipf-board")) customElements.define("gipf-board", GipfBoard);
}
