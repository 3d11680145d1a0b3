// The time that turn clocks have run since the last move. It stands still while nobody is at the table.
export class Stopwatch {
  #stoppedAt: number | null;

  /** `startedAt` moves later by the length of each stop. It is made stopped. */
  constructor(public startedAt: number) {
    this.#stoppedAt = startedAt;
  }

  elapsed(now: number): number {
    return Math.max(0, (this.#stoppedAt ?? now) - this.startedAt);
  }

  run(running: boolean, now: number): void {
    if (running && this.#stoppedAt !== null) this.startedAt = now - this.elapsed(now);
    this.#stoppedAt = running ? null : (this.#stoppedAt ?? now);
  }

  restart(at: number): void {
    this.startedAt = Math.max(this.startedAt, at);
  }
}
