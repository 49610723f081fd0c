// The match that a board shows, and all that changes it. It draws nothing.

import type { GipfClient } from "../client.js";
import { GipfError } from "../error.js";
import type { Played, PlayRequest, PlayResponse } from "../messages.js";
import { addedMoves, retell } from "./continuation.js";
import { type Job, Queue } from "./queue.js";
import type { Settings } from "./settings.js";
import { Stopwatch } from "./stopwatch.js";
import { wordsIn } from "./words.js";

/** A match, and the time on the stopwatch up to which it has been told. */
interface Moment {
  match: string;
  since: number;
}

interface Change {
  /** What can be redone after it. */
  undone: Moment[];
  isNews: boolean;
}

export interface Host {
  /** Whether the board is on a page, and has a client. */
  isReady(): boolean;
  client(): GipfClient;
  show(played?: Played[]): void;
  /** Resolves when the last move has been seen. */
  still(): Promise<unknown>;
  /** False if the app has cancelled the event. */
  emit(type: "gipf-change" | "gipf-show" | "gipf-challenge" | "gipf-error", detail: unknown): boolean;
}

export class Table {
  /** The match as it stands. */
  live: PlayResponse | undefined;
  /** The same, or an earlier position of it. */
  shown: PlayResponse | undefined;
  /** The match that is being opened; empty for a new one. */
  opening: string | undefined;
  at: number | undefined;
  arrows: string[] = [];
  /** The points of a hint that still holds. */
  hinted: string[] = [];
  /** The empty points from which a drag may start. */
  entries: string[] = [];
  notice = "";
  error = "";
  readonly stopwatch = new Stopwatch();
  readonly queue = new Queue({
    isReady: () => this.host.isReady(),
    ownJob: () => this.ownJob(),
    starting: ({ kind }) => {
      if (kind !== "own") this.error = "";
      if (kind !== "own" && kind !== "look") this.notice = "";
    },
    failed: (error, job, signal) => this.failed(error, job, signal),
    idle: () => this.host.show(),
  });
  private since = 0;
  private shownAt: number | undefined;
  private known = "";
  private undone: Moment[] = [];
  private challenge: { match: string; byCoin: boolean } | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly host: Host,
  ) {}

  get words() {
    return wordsIn(this.settings.language);
  }

  /** The time that the service has not heard of yet. */
  get elapsedMs(): number {
    return Math.max(this.stopwatch.now() - this.since, 0);
  }

  /** Whether the match goes on, here and now. */
  get runs(): boolean {
    return !!this.live && !this.live.result.reason && !this.settings.isPaused;
  }

  get mayMove(): boolean {
    return this.at === undefined && this.shown === this.live && this.isToMove(this.settings.people);
  }

  get computerMoves(): boolean {
    return this.isToMove(this.settings.computers);
  }

  get mayUndo(): boolean {
    const { people } = this.settings;
    const { turns = [], result, state } = this.live ?? {};
    const hasEnding = result?.reason !== state?.status.reason;
    return people.length > 0 && (hasEnding || turns.some(({ player }) => people.includes(player)));
  }

  get mayRedo(): boolean {
    return this.undone.length > 0;
  }

  get isDue(): boolean {
    return this.runs && this.elapsedMs >= (this.live?.state.clock?.nextChangeMs ?? Infinity);
  }

  /** Opens a match, or starts one. If the player has asked for it, it is news to the app, and redo returns. */
  open(request: PlayRequest, isNews = false): Promise<boolean> {
    this.queue.clear();
    [this.opening, this.at] = [request.match ?? "", undefined];
    return this.queue.add("open", async (signal) => {
      const left = isNews && this.live?.moves.length ? [{ match: this.live.match, since: this.since }] : [];
      await this.load(request, { undone: isNews ? [...this.undone, ...left] : [], isNews }, signal);
      void this.findEntries();
    });
  }

  /** An app that hands back the match of the last change, as React does, should not turn the clock back. */
  has(match: string): boolean {
    return this.opening !== undefined ? match === this.opening : match === this.live?.match || match === this.known;
  }

  /** Draws the match again, after a setting has changed. */
  refresh(): void {
    if (this.queue.has("look") || this.queue.has("open")) return;
    void this.queue.add("look", async (signal) => this.live && this.send({}, signal));
  }

  /** A gesture on the board. What it asks for depends on the replies to those before it. */
  gesture(request: (live: PlayResponse) => PlayRequest | undefined): Promise<boolean> {
    if (!this.mayMove) return Promise.resolve(false);
    return this.queue.add("tap", async (signal) => {
      const wanted = this.mayMove && request(this.live!);
      if (wanted) await this.send({ ...wanted, player: this.live!.state.toMove }, signal);
    });
  }

  move(move: string): Promise<boolean> {
    return this.act((signal) => this.send({ move, ...(this.live!.state.sideGame ? {} : this.player) }, signal));
  }

  end(ending: NonNullable<PlayRequest["ending"]>): Promise<boolean> {
    return this.act((signal) => this.send({ ending }, signal));
  }

  undo(): Promise<boolean> {
    return this.act((signal) => this.send({ undo: true, ...this.player }, signal));
  }

  /** The time since the undo counts, or waiting would cost nothing. */
  redo(): Promise<boolean> {
    return this.act(async (signal) => {
      const [moment, undone] = [this.undone.at(-1), this.undone.slice(0, -1)];
      if (moment) await this.load({ match: moment.match }, { undone, isNews: true }, signal, moment.since);
    });
  }

  hint(): Promise<boolean> {
    return this.act(async (signal) => {
      await this.send({ steps: [] }, signal);
      if (!this.mayMove) return;
      const { state } = this.live!;
      const [{ steps }, { choices }] = await Promise.all([
        this.client.suggest({ position: state.position }, { signal }),
        this.describe(signal),
      ]);
      const labels = new Map(choices.map(({ id, label }) => [id, label]));
      this.hinted = steps.filter((step) => !labels.has(step));
      this.notice = this.words.advice(steps.map((step) => labels.get(step) ?? step));
      await this.send({}, signal);
    });
  }

  retry(): void {
    this.error = "";
    this.queue.retry();
    this.host.show();
  }

  private get client(): GipfClient {
    return this.host.client();
  }

  /** The one who acts, unless both play here. */
  private get player(): PlayRequest {
    const [player, other] = this.settings.people;
    return player && !other ? { player } : {};
  }

  private isToMove(players: string[]): boolean {
    return this.runs && !this.live!.state.sideGame && players.includes(this.live!.state.toMove);
  }

  /** What is done to the match is done at its end, wherever the player is looking. */
  private act(run: Job["run"]): Promise<boolean> {
    return this.queue.add("act", async (signal) => {
      if (!this.live) throw new GipfError("MALFORMED_REQUEST", "the board has no match");
      this.at = undefined;
      await run(signal);
    });
  }

  private ownJob(): Job | undefined {
    const run = this.runs && this.ownAction();
    return run ? { kind: "own", run } : undefined;
  }

  private ownAction(): Job["run"] | undefined {
    const { match, state } = this.live!;
    const { sideGame } = state;
    if (sideGame) {
      if (this.challenge?.match !== match) {
        this.challenge = { match, byCoin: this.host.emit("gipf-challenge", sideGame) };
      }
      if (!this.challenge.byCoin || this.settings.isRemote) return undefined;
      const move = Math.random() < 0.5 ? sideGame.wonMove : sideGame.lostMove;
      return (signal) => this.send({ move }, signal);
    }
    this.challenge = undefined;
    if (this.computerMoves) {
      const computer = { level: this.settings.number("level"), seed: Math.floor(Math.random() * 2 ** 32) };
      return (signal) => this.send({ computer }, signal);
    }
    return this.isDue ? (signal) => this.send({}, signal) : undefined;
  }

  private async play(request: PlayRequest, signal: AbortSignal): Promise<PlayResponse> {
    const { settings, arrows } = this;
    settings.check();
    const picture = { theme: settings.theme, rotation: settings.number("rotation"), arrows, ...request.picture };
    const { language } = settings;
    const reply = await this.client.play({ ...request, language, view: "VIEW_BOARD", picture }, { signal });
    signal.throwIfAborted();
    return reply;
  }

  /** Passes the time, and does the action. */
  private async send(action: PlayRequest, signal: AbortSignal): Promise<void> {
    const before = this.live!;
    const [now, elapsedMs, wasDue] = [this.stopwatch.now(), this.elapsedMs, this.isDue];
    const picture = { highlight: this.hinted };
    const reply = await this.play({ match: before.match, steps: before.steps, elapsedMs, picture, ...action }, signal);
    if (action.computer) await this.host.still();
    const moved = reply.played.some(({ player }) => player !== "PLAYER_UNSPECIFIED");
    const turned = reply.state.toMove !== before.state.toMove || reply.result.reason !== before.result.reason;
    const tookBack = reply.moves.length < before.moves.length || (before.result.reason && !reply.result.reason);
    if (wasDue && turned) this.queue.drop("tap"); // they were meant for the turn that time has ended
    const undone = tookBack ? [...this.undone, { match: before.match, since: this.since }] : [];
    const change = moved || turned || tookBack ? { undone, isNews: true } : undefined;
    if (moved && before.state.sideGame && this.challenge?.byCoin) {
      this.notice = `${this.words.coin} ${reply.played[0]!.label}`;
    }
    await this.take(reply, reply.played, now, change, signal);
  }

  /** Replaces the match. `since` is given for one that was here before, and whose time has gone on. */
  private async load(request: PlayRequest, change: Change, signal: AbortSignal, since?: number): Promise<void> {
    const { live, settings } = this;
    const now = this.stopwatch.now();
    const timed = { ...request, elapsedMs: Math.max(now - (since ?? now), 0) };
    let reply = await this.play(timed, signal);
    const added = live && request.match ? addedMoves(live, reply) : undefined;
    // A backend's word on the time should not take the piece out of the player's hand.
    if (added?.length === 0 && live!.steps.length) reply = await this.play({ ...timed, steps: live!.steps }, signal);
    const played = added ? await retell(this.client, live!.state.position, added, settings.language, signal) : [];
    await this.take(reply, played, now, change, signal);
  }

  /** The one place where the match changes, once no call can fail any more. */
  private async take(
    live: PlayResponse,
    played: Played[],
    since: number,
    change: Change | undefined,
    signal: AbortSignal,
  ) {
    if (this.at !== undefined && this.at >= live.moves.length) this.at = undefined;
    const { at } = this;
    const shown = at === undefined ? live : await this.play({ match: live.match, at }, signal);
    signal.throwIfAborted();
    [this.live, this.shown, this.shownAt, this.since, this.opening] = [live, shown, at, since, undefined];
    if (change) [this.undone, this.hinted, this.known] = [change.undone, [], live.match];
    if (!this.notice.includes(live.notice)) this.notice = live.notice; // a coin's notice has said it already
    this.host.show(shown === live ? played : []);
    if (change?.isNews) this.host.emit("gipf-change", live);
    this.host.emit("gipf-show", shown);
  }

  /** Without them only one gesture is missing, which is no reason to wait or to fail. */
  private async findEntries(): Promise<void> {
    const game = this.settings.people.length ? await this.describe().catch(() => undefined) : undefined;
    this.entries = game?.board.points.filter(({ tags }) => tags.includes("entry")).map(({ name }) => name) ?? [];
  }

  private async describe(signal?: AbortSignal) {
    const { game, variant } = this.live!.state;
    return this.client.getGame({ game, variant, language: this.settings.language }, { signal });
  }

  private async failed(failure: unknown, { kind }: Job, signal: AbortSignal): Promise<boolean> {
    const error = failure instanceof GipfError ? failure : new GipfError("UNKNOWN", String(failure));
    const told = error.isRefusal ? await this.explain(error, kind, signal) : this.words.noAnswer;
    if (signal.aborted) return false;
    [this.error, this.opening] = [told, undefined];
    if (kind !== "look") this.at = this.shownAt;
    this.host.show();
    this.host.emit("gipf-error", error);
    return !error.isRefusal || kind === "own" || (kind === "open" && !this.live);
  }

  private async explain(error: GipfError, kind: Job["kind"], signal: AbortSignal): Promise<string> {
    const { words } = this;
    if (kind === "open") return words.because(words.cannotOpen, error);
    if (error.reason === "INVALID_MOVE") return words.because(words.notAMove, error);
    const game = error.metadata.rule ? await this.describe(signal).catch(() => undefined) : undefined;
    return game?.rules.find(({ id }) => id === error.metadata.rule)?.label ?? words.because(words.refused, error);
  }
}
