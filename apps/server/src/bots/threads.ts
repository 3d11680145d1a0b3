// The threads in which bots think, so that no thought holds up a socket or another table.
import { availableParallelism } from 'node:os';
import type { Shapes } from '@monster-trainer/engine/core';
import { Piscina } from 'piscina';
import { FairQueue } from './fair-queue.ts';
import type { Question, Think, Thinker } from './thinker.ts';

const DEFAULTS = {
  entry: new URL('./bot-thread.js', import.meta.url),
  /** A core is left for the sockets. */
  threads: Math.max(1, Math.min(4, availableParallelism() - 1)),
  /** A thought that takes longer is ended, with its thread. Time in the queue does not count. */
  limitMs: 5000,
};

/** Added to the limit when a thread must first be started. */
const START_MS = 30_000;
const IDLE_MS = 5 * 60_000;
const HEAP_MB = 512;

/** No thread is started until there is something to think about. */
export class Threads implements Thinker {
  readonly #pool: Piscina<Question, Shapes['command']>;
  readonly #queue: FairQueue;
  readonly #limitMs: number;
  readonly #thoughts = new Set<AbortController>();
  #stopped = false;

  constructor(options: Partial<typeof DEFAULTS> = {}) {
    const { entry, threads, limitMs } = { ...DEFAULTS, ...options };
    this.#limitMs = limitMs;
    this.#queue = new FairQueue(threads);
    this.#pool = new Piscina({
      filename: entry.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // Only on Linux is a thread's priority its own. Elsewhere this could lower the whole server's.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
      recordTiming: false,
    });
    // A thread that could not start. The pool would leave its question waiting for ever.
    this.#pool.on('error', (error) => {
      for (const thought of this.#thoughts) thought.abort(error);
    });
  }

  /** How many threads are ready or at work. */
  get started(): number {
    return this.#pool.threads.length;
  }

  admit(): Think {
    const enqueue = this.#queue.open();
    return (pose) =>
      enqueue(async () => {
        const question = this.#stopped ? null : pose();
        return question && this.#run(question);
      });
  }

  /** Thoughts in hand are dropped. A bot is asked again when its table next wakes. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.#pool.destroy();
  }

  async #run(question: Question): Promise<Shapes['command'] | null> {
    const thought = new AbortController();
    const limit = this.#limitMs + (this.#pool.idleThreads === 0 ? START_MS : 0);
    const timer = setTimeout(() => thought.abort(new Error(`It thought for over ${limit} ms`)), limit);
    this.#thoughts.add(thought);
    try {
      return await this.#pool.run(question, { signal: thought.signal });
    } catch (error) {
      if (this.#stopped) return null;
      throw thought.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      this.#thoughts.delete(thought);
    }
  }
}
