/** Milliseconds that can be paused. It reads the wall clock, since the others stop with a locked screen. */
export class Stopwatch {
  private lost = 0;
  private stoppedAt: number | undefined;

  now(): number {
    return (this.stoppedAt ?? Date.now()) - this.lost;
  }

  run(runs: boolean): void {
    if (!runs) this.stoppedAt ??= Date.now();
    else if (this.stoppedAt !== undefined) {
      this.lost += Date.now() - this.stoppedAt;
      this.stoppedAt = undefined;
    }
  }
}
