// Heavy reads as requests ask for them: queued within bounds, shared when alike, and dropped when nobody waits.
import { EventEmitter, once } from 'node:events';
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
  /** What it has sent so far. They are kept for whoever joins late or reads slowly, so that neither holds up the read. */
  pieces: Uint8Array[];
  /** Emits `news` after each piece, and at the end. */
  progress: EventEmitter;
  ended: boolean;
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

  async read<K extends ReadKind>(read: Read<K>, requester: Requester): Promise<ReadResult<K>> {
    return (await this.#join(read as Read, requester, Symbol()).result) as ReadResult<K>;
  }

  /**
   * The pieces of an answer as they are made, and then its error if it fails. Requests with the same `key` have one read
   * between them, as when a whole audience opens a replay at the end.
   */
  async *stream(read: Read<'replay'>, requester: Requester, key: string): AsyncGenerator<Uint8Array> {
    const job = this.#join(read, requester, key);
    for (let at = 0; !job.ended || at < job.pieces.length; ) {
      const piece = job.pieces[at];
      if (piece) {
        at++;
        yield piece;
      } else await once(job.progress, 'news');
    }
    await job.result;
  }

  stop(): Promise<void> {
    this.#stopped = true;
    for (const { ending } of this.#jobs.values()) ending.abort();
    return this.executor.stop();
  }

  #join(read: Read, { network, signal }: Requester, key: string | symbol): Job {
    if (this.#stopped || signal.aborted) throw new HttpRefusal('unavailable');
    const job = this.#jobs.get(key) ?? this.#begin(read, network);
    this.#jobs.set(key, job);
    job.requesters++;
    signal.addEventListener('abort', () => {
      if (--job.requesters > 0) return;
      this.#jobs.delete(key);
      job.ending.abort();
    });
    return job;
  }

  #begin(read: Read, network: string): Job {
    const ending = new AbortController();
    const progress = new EventEmitter().setMaxListeners(0);
    const pieces: Uint8Array[] = [];
    const keep = (piece: Uint8Array) => {
      pieces.push(piece);
      progress.emit('news');
    };
    const lane = read.is === 'replay' ? this.#replays : this.#others;
    const result = lane
      .enter(network, ending.signal, () => this.executor.perform(read, ending.signal, keep))
      .catch((error: unknown) => {
        // A cancelled read is not an error to log.
        throw ending.signal.aborted ? new HttpRefusal('unavailable') : error;
      });
    const job = { result, pieces, progress, ended: false, requesters: 0, ending };
    const end = () => {
      job.ended = true;
      progress.emit('news');
    };
    result.then(end, end);
    return job;
  }
}
