// A bounded queue of reads, shared fairly among addresses.

import { type Enqueue, FairQueue } from '../bots/fair-queue.ts';
import { HttpRefusal } from '../http/refusal.ts';

/** `held` counts a read from when it is asked for until its answer has been sent. */
export interface LaneLimits {
  running: { each: number; all: number };
  held: { each: number; all: number };
}

/** The last part of the lane is kept for addresses that hold nothing, so that a few cannot shut out the rest. */
const OPEN_TO_ALL = 0.75;

interface Share {
  held: number;
  /** Held or not: a read that was given up is still in the queue until its turn comes. */
  queued: number;
  own: Enqueue;
  common: Enqueue;
}

export class Lane {
  readonly #shares = new Map<string, Share>();
  readonly #queue: FairQueue;
  #held = 0;

  constructor(private readonly bounds: LaneLimits) {
    this.#queue = new FairQueue(bounds.running.all);
  }

  /** Throws the refusal if there is no room. The place is held until `signal` aborts, which it must in the end. */
  enter<T>(network: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const { held, running } = this.bounds;
    const share = this.#shares.get(network) ?? {
      held: 0,
      queued: 0,
      own: new FairQueue(running.each).open(),
      common: this.#queue.open(),
    };
    if (share.held >= held.each)
      throw new HttpRefusal('tooManyRequests', 'Your network is waiting for too much at once. Try again in a moment.');
    if (this.#held >= held.all * (share.held > 0 ? OPEN_TO_ALL : 1))
      throw new HttpRefusal('unavailable', 'The server is busy reading other games. Try again in a moment.');
    const count = (what: 'held' | 'queued', by: number) => {
      share[what] += by;
      if (what === 'held') this.#held += by;
      if (share.held + share.queued === 0) this.#shares.delete(network);
    };
    this.#shares.set(network, share);
    count('held', 1);
    count('queued', 1);
    signal.addEventListener('abort', () => count('held', -1));
    const ifWanted = (next: () => Promise<T>) => () => (signal.aborted ? Promise.reject(signal.reason) : next());
    return share.own(ifWanted(() => share.common(ifWanted(work)))).finally(() => count('queued', -1));
  }
}
