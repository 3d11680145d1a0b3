// A table's own time. It is monotonic, and stands still while it is stopped or the process is frozen.

const TICK_MS = 1000;
/** It is read at every tick, so a longer gap than this is time in which the process could serve nobody. */
const FREEZE_MS = 2500;
/**
 * Times that clients are given are left alone until they are this far out, so that they are not sent again and again.
 */
const DRIFT_MS = 500;

export class Stopwatch {
  /** Its time at the last stored move, from which turn clocks and countdowns run. */
  mark = 0;
  #time = 0;
  #readAt = performance.now();
  #ticker: NodeJS.Timeout | undefined;
  /** The calendar's time at its zero. */
  #origin = Date.now();

  /** It is made stopped. */
  constructor(private readonly tick: () => void) {}

  read(): number {
    const now = performance.now();
    if (this.#ticker && now - this.#readAt <= FREEZE_MS) this.#time += now - this.#readAt;
    this.#readAt = now;
    return Math.round(this.#time);
  }

  get elapsed(): number {
    return this.read() - this.mark;
  }

  run(running: boolean): void {
    if (running === (this.#ticker !== undefined)) return;
    this.read();
    clearInterval(this.#ticker);
    this.#ticker = running ? setInterval(this.tick, TICK_MS) : undefined;
  }

  /** Whether it had slipped against the calendar, so that every time from `endOf` has changed. */
  realign(): boolean {
    const origin = Date.now() - this.read();
    if (Math.abs(origin - this.#origin) <= DRIFT_MS) return false;
    this.#origin = origin;
    return true;
  }

  /** When, by the calendar, something that had `left` to run at the last move will end. */
  endOf(left: number): number {
    return this.#origin + this.mark + left;
  }
}
