// How fast people may send. A token costs nothing, so each limit for a person has a wider one for their address.

import type { Shapes } from '@monster-trainer/engine/core';
import type { Refusal } from '@monster-trainer/protocol/table';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings.ts';
import { Quota } from '../table/quota.ts';

const WINDOW_SECONDS = 5;
/** Chat lines, reactions and changes of name reach everyone, so they have a tighter limit of their own. */
export const TALK_PER_WINDOW = 15;
/** An address may do as much as this many people at their limit, which is far more than a household does. */
export const PEOPLE_PER_ADDRESS = 4;
/** Pages of threads that are fetched, and marks of what has been read. */
export const READS_PER_WINDOW = 60;
export const ASKS_PER_HOUR = 10;

export type TooFast = Extract<Refusal<Shapes>, { code: 'tooFast' }>;

export class Limiter {
  readonly #counts: RateLimiterMemory;

  constructor(points: number, seconds: number) {
    this.#counts = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Null if there is room. `flooding` says that refusals are being ignored. */
  spend(key: string): Promise<{ refusal: TooFast; flooding: boolean } | null> {
    return this.#counts.consume(key).then(
      () => null,
      ({ msBeforeNext, consumedPoints }: RateLimiterRes) => ({
        refusal: { code: 'tooFast', retryIn: Math.max(0, msBeforeNext) },
        flooding: consumedPoints > 2 * this.#counts.points,
      }),
    );
  }
}

const forBoth = (points: number) => ({
  person: new Limiter(points, WINDOW_SECONDS),
  address: new Limiter(points * PEOPLE_PER_ADDRESS, WINDOW_SECONDS),
});

export const limitersFor = (settings: Settings) => ({
  messages: forBoth(settings.MESSAGES_PER_SECOND * WINDOW_SECONDS),
  talk: forBoth(TALK_PER_WINDOW),
  reads: forBoth(READS_PER_WINDOW),
  /** A rematch makes a game too. */
  rematches: new Limiter(settings.GAMES_PER_HOUR, 3600),
  asks: new Limiter(ASKS_PER_HOUR, 3600),
  quota: new Quota(settings.STORED_MB_PER_DAY * 2 ** 20),
});

export type Limiters = ReturnType<typeof limitersFor>;
