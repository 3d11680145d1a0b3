// Heavy reads as requests ask for them: queued within bounds, shared when alike, and dropped when nobody waits.
import { HttpRefusal } from '../http/refusal.ts';
import { Lane, type LaneLimits } from './lane.ts';
import type { Read, ReadExecutor, ReadKind, ReadResult } from './reads.ts';

/**
 * A replay takes seconds and the rest take a moment, so they queue apart. Sixteen players each have a replay of their
 * own.
 */
export const BOUNDS = {
  replays: { running: { each: 2, all: 6 }, held: { each: 24, all: 128 } },
  others: { running: { each: 2, all: 8 }, held: { each: 128, all: 512 } },
} satisfies Record<string, LaneLimits>;

export interface Requester {
  network: string;
  /** Aborts when the answer has been sent, or when the requester leaves. */
  signal: AbortSignal;
}

interface Job {
  result: Promise<ReadResult>;
  requesters: number;
  ending: AbortController;
}

export class Reader {
  readonly #replays: Lane;
  readonly #others: Lane;
  readonly #jobs = new Map<string | symbol, Job>();
  #stopped = false;

  constructor(
    private readonly executor: ReadExecutor,
    bounds = BOUNDS,
  ) {
    this.#replays = new Lane(bounds.replays);
    this.#others = new Lane(bounds.others);
  }

  /** Requests with the same `key` get one result between them, as when a whole audience opens a replay at the end. */
  async read<K extends ReadKind>(read: Read<K>, { network, signal }: Requester, key: string | symbol = Symbol()) {
    if (this.#stopped || signal.aborted) throw new HttpRefusal('unavailable');
    const job = this.#jobs.get(key) ?? this.#begin(read, network);
    this.#jobs.set(key, job);
    job.requesters++;
    signal.addEventListener('abort', () => {
      if (--job.requesters > 0) return;
      this.#jobs.delete(key);
      job.ending.abort();
    });
    try {
      return (await job.result) as ReadResult<K>;
    } catch (error) {
      // A cancelled read is not an error to log.
      throw job.ending.signal.aborted ? new HttpRefusal('unavailable') : error;
    }
  }

  stop(): Promise<void> {
    this.#stopped = true;
    for (const { ending } of this.#jobs.values()) ending.abort();
    return this.executor.stop();
  }

  #begin<K extends ReadKind>(read: Read<K>, network: string): Job {
    const ending = new AbortController();
    const lane = read.is === 'replay' ? this.#replays : this.#others;
    const result = lane.enter(network, ending.signal, () => this.executor.perform(read, ending.signal));
    return { result, requesters: 0, ending };
  }
}
