// How long a game would take people: everyone who owes a decision thinks at once, and each decision takes the same time.
import type { SeatId } from '@monster-trainer/engine/core';

export const SECONDS_A_DECISION = 6;

export class Clock {
  seconds = 0;
  /** Every stretch in which a player had nothing to decide, in seconds. */
  readonly waits: number[] = [];
  readonly #owedSince = new Map<SeatId, number>();
  readonly #lastPress = new Map<SeatId, number>();

  /** The seat whose decision is made next, of those that owe one. */
  next(waiting: SeatId[]): SeatId | undefined {
    for (const seat of waiting) {
      if (this.#owedSince.has(seat)) continue;
      this.#owedSince.set(seat, this.seconds);
      const wait = this.seconds - (this.#lastPress.get(seat) ?? 0);
      if (wait > 0) this.waits.push(wait);
    }
    const since = (seat: SeatId) => this.#owedSince.get(seat) ?? 0;
    const [seat] = waiting.toSorted((a, b) => since(a) - since(b));
    if (seat === undefined) return undefined;
    this.seconds = since(seat) + SECONDS_A_DECISION;
    this.#owedSince.delete(seat);
    this.#lastPress.set(seat, this.seconds);
    return seat;
  }
}
