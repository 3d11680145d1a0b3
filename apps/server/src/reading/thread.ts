// The one thread in which heavy reads are done. It starts with the first read, and ends when it has been idle a while.
import { Piscina } from 'piscina';
import { HttpRefusal } from '../http/refusal.ts';
import { LaterRelease } from '../store/format.ts';
import { DamagedGame } from '../store/saves.ts';
import type { Read, ReadExecutor, ReadKind, ReadResult } from './reads.ts';
import type { ReadTask, TaskOutcome } from './task.ts';

const IDLE_MS = 5 * 60_000;
const HEAP = { maxOldGenerationSizeMb: 384, maxYoungGenerationSizeMb: 16 };
/** More than the `Reader` ever hands over. Reads take turns in the thread, between pages of moves. */
const AT_ONCE = 64;

export class ReadingThread implements ReadExecutor {
  readonly #pool = new Piscina<ReadTask, TaskOutcome>({
    filename: new URL('./read-thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    concurrentTasksPerWorker: AT_ONCE,
    // Waiting on atomics would stop the thread's event loop, which its connections to PostgreSQL need.
    atomics: 'disabled',
    idleTimeout: IDLE_MS,
    execArgv: [],
    resourceLimits: HEAP,
    // Only on Linux is a thread's priority its own. Elsewhere this could lower the whole server's.
    niceIncrement: process.platform === 'linux' ? 10 : 0,
    recordTiming: false,
  });
  /** What fails each read that is under way. */
  readonly #running = new Map<Promise<TaskOutcome>, (error: Error) => void>();
  readonly #database: ReadTask['database'];

  constructor({ DATA_DIR, DATABASE_URL }: ReadTask['database']) {
    this.#database = { DATA_DIR, DATABASE_URL };
    // A thread that could not start. The pool would leave its reads waiting for ever.
    this.#pool.on('error', (error) => {
      for (const fail of this.#running.values()) fail(error);
    });
  }

  async perform<K extends ReadKind>(read: Read<K>, signal: AbortSignal): Promise<ReadResult<K>> {
    // Piscina's own way to cancel ends the thread, and every other read with it.
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1));
    let fail: (error: Error) => void = () => {};
    const running = new Promise<TaskOutcome>((resolve, reject) => {
      fail = reject;
      this.#pool.run({ read: read as Read, database: this.#database, cancelled }).then(resolve, reject);
    });
    this.#running.set(running, fail);
    const outcome = await running.finally(() => this.#running.delete(running));
    if ('result' in outcome) return outcome.result as ReadResult<K>;
    if ('refusal' in outcome) throw new HttpRefusal(outcome.refusal);
    const { unreadable, message, cause } = outcome;
    throw new (unreadable === 'damaged' ? DamagedGame : LaterRelease)(message, { cause });
  }

  /** The thread is not ended in the middle of a query. */
  async stop(): Promise<void> {
    await Promise.allSettled(this.#running.keys());
    await this.#pool.destroy();
  }
}
