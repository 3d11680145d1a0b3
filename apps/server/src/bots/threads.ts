// The threads in which bots decide, so that a slow bot never delays a socket or another table.
import { availableParallelism } from 'node:os';
import type { Shapes } from '@monster-trainer/engine/core';
import { Piscina } from 'piscina';
import { FairQueue } from './fair-queue.ts';
import type { AskBot, BotRequest, BotRunner } from './runner.ts';

const DEFAULTS = {
  entry: new URL('./bot-thread.js', import.meta.url),
  /** A core is left for the sockets. */
  threads: Math.max(1, Math.min(4, availableParallelism() - 1)),
  /** A decision that takes longer is aborted, and its thread ended. Time in the queue does not count. */
  limitMs: 5000,
};

/** Added to the limit when a thread must first be started. */
const START_MS = 30_000;
const IDLE_MS = 5 * 60_000;
const HEAP_MB = 512;

/** No thread is started until the first request. */
export class BotThreads implements BotRunner {
  readonly #pool: Piscina<BotRequest, Shapes['command']>;
  readonly #queue: FairQueue;
  readonly #limitMs: number;
  readonly #running = new Set<AbortController>();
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
    // A thread that could not start. The pool would leave its request waiting for ever.
    this.#pool.on('error', (error) => {
      for (const controller of this.#running) controller.abort(error);
    });
  }

  /** How many threads are ready or at work. */
  get started(): number {
    return this.#pool.threads.length;
  }

  admit(): AskBot {
    const enqueue = this.#queue.open();
    return (makeRequest) =>
      enqueue(async () => {
        const botRequest = this.#stopped ? null : makeRequest();
        return botRequest && this.#run(botRequest);
      });
  }

  /** Decisions in progress are dropped. A bot is asked again when its table next wakes. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.#pool.destroy();
  }

  async #run(botRequest: BotRequest): Promise<Shapes['command'] | null> {
    const controller = new AbortController();
    const limit = this.#limitMs + (this.#pool.idleThreads === 0 ? START_MS : 0);
    const timer = setTimeout(() => controller.abort(new Error(`It thought for over ${limit} ms`)), limit);
    this.#running.add(controller);
    try {
      return await this.#pool.run(botRequest, { signal: controller.signal });
    } catch (error) {
      if (this.#stopped) return null;
      throw controller.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      this.#running.delete(controller);
    }
  }
}
