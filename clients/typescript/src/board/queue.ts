// One job at a time, so that each starts from the reply to the one before.

export interface Job {
  /** The board takes an `own` job up by itself, so that kind gives way to any other. */
  kind: "own" | "tap" | "open" | "look" | "act";
  run(signal: AbortSignal): Promise<unknown>;
}

interface Entry extends Job {
  done(succeeded: boolean): void;
}

export interface Owner {
  /** Until then jobs wait. */
  isReady(): boolean;
  starting(job: Job): void;
  /** What to do when nothing else waits. */
  ownJob(): Job | undefined;
  /** Whether the job, and all behind it, should be held for another try. */
  failed(error: unknown, job: Job, signal: AbortSignal): Promise<boolean>;
  idle(): void;
}

export class Queue {
  /** Resolves when nothing is left to do. */
  settled = Promise.resolve();
  private working = false;
  private waiting: Entry[] = [];
  private held: Entry[] = [];
  private running: { job: Job; controller: AbortController } | undefined;

  constructor(private readonly owner: Owner) {}

  get isHeld(): boolean {
    return this.held.length > 0;
  }

  /** Resolves to whether the job succeeded. */
  add(kind: Job["kind"], run: Job["run"]): Promise<boolean> {
    // A new look is no reason to forget what the player wanted.
    const earlier = kind === "look" ? this.held : [];
    this.held = [];
    if (this.running?.job.kind === "own") this.running.controller.abort();
    return new Promise((done) => {
      this.waiting.push(...earlier.filter((job) => job.kind !== "own"), { kind, run, done });
      this.wake();
    });
  }

  has(kind: Job["kind"]): boolean {
    return this.waiting.some((job) => job.kind === kind);
  }

  retry(): void {
    this.waiting.push(...this.held.splice(0));
    this.wake();
  }

  /** Forgets the waiting jobs of a kind. */
  drop(kind: Job["kind"]): void {
    for (const job of this.waiting) if (job.kind === kind) job.done(false);
    this.waiting = this.waiting.filter((job) => job.kind !== kind);
  }

  clear(): void {
    this.running?.controller.abort();
    this.held = [];
    for (const job of this.waiting.splice(0)) job.done(false);
  }

  wake(): void {
    if (this.working) return;
    this.working = true;
    this.settled = Promise.resolve().then(() => this.work()); // later, so that settings made together count as one
  }

  private async work(): Promise<void> {
    for (let job; (job = this.next());) {
      const controller = new AbortController();
      const { signal } = controller;
      this.running = { job, controller };
      this.owner.starting(job);
      try {
        await job.run(signal);
        job.done(true);
      } catch (error) {
        if (!signal.aborted && (await this.owner.failed(error, job, signal)) && !signal.aborted) {
          this.held = [job, ...this.waiting.splice(0)];
        }
        for (const failed of [job, ...this.held]) failed.done(false);
      }
    }
    [this.working, this.running] = [false, undefined];
    this.owner.idle();
  }

  private next(): Entry | undefined {
    if (this.isHeld || !this.owner.isReady()) return undefined;
    const own = this.waiting.length ? undefined : this.owner.ownJob();
    return own ? { ...own, done() {} } : this.waiting.shift();
  }
}
