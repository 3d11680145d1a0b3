// Limits for each network address, set so that a table of friends behind one router never meets them.
import type { HttpErrorCode } from '@monster-trainer/protocol/table';
import type { Request } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { networkOf } from './network.ts';
import { HttpRefusal } from './refusal.ts';

export class RateLimit {
  readonly #limiter: RateLimiterMemory;

  constructor(
    points: number,
    seconds: number,
    private readonly refusal: HttpErrorCode,
  ) {
    this.#limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Throws the refusal if there are not that many left. */
  async spend(request: Request, points = 1): Promise<void> {
    await this.#limiter.consume(networkOf(request.ip), points).catch(() => {
      throw new HttpRefusal(this.refusal);
    });
  }

  async refund(request: Request): Promise<void> {
    await this.#limiter.reward(networkOf(request.ip));
  }

  async isSpent(request: Request): Promise<boolean> {
    return (await this.#limiter.get(networkOf(request.ip)))?.remainingPoints === 0;
  }
}
