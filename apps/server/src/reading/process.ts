// The child process in which heavy reads are done. It starts with the first read, and ends when it has been idle a while.
// A thread would not do: its garbage collection and compression run on helper threads that cannot be given a low priority.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import type { Counter } from 'prom-client';
import { HttpRefusal } from '../http/refusal.ts';
import { LaterRelease } from '../store/format.ts';
import { DamagedGame } from '../store/saves.ts';
import type { Read, ReadExecutor, ReadKind, ReadResult, SendPiece } from './reads.ts';
import type { DatabaseSettings, TaskMessage, TaskOutcome, TaskReply } from './task.ts';

const IDLE_MS = 5 * 60_000;
/** From the usual small start, collecting the whole heap again and again was a quarter of a replay's CPU. */
const NODE_FLAGS = ['--initial-old-space-size=128', '--max-old-space-size=384', '--single-threaded-gc'];

interface Running {
  child: ChildProcess;
  /** The reads that are under way, by id. */
  reads: Map<number, { settle(outcome: TaskOutcome): void; onPiece?: SendPiece }>;
}

export class ReadingProcess implements ReadExecutor {
  readonly #database: DatabaseSettings;
  #running: Running | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #lastId = 0;

  constructor(
    { DATA_DIR, DATABASE_URL }: DatabaseSettings,
    private readonly cpu?: Pick<Counter, 'inc'>,
  ) {
    this.#database = { DATA_DIR, DATABASE_URL };
  }

  get pid(): number | undefined {
    return this.#running?.child.pid;
  }

  async perform<K extends ReadKind>(read: Read<K>, signal: AbortSignal, onPiece?: SendPiece): Promise<ReadResult<K>> {
    clearTimeout(this.#idleTimer);
    this.#running ??= this.#start();
    const { child, reads } = this.#running;
    const id = ++this.#lastId;
    const send = (message: TaskMessage) => child.connected && child.send(message);
    const settled = new Promise<TaskOutcome>((settle) => reads.set(id, { settle, onPiece }));
    send({ id, read: read as Read, database: this.#database });
    signal.addEventListener('abort', () => reads.has(id) && send({ id, cancel: true }));
    const outcome = await settled;
    reads.delete(id);
    if (this.#running?.reads.size === 0) this.#stopWhenIdle();

    if ('result' in outcome) return outcome.result as ReadResult<K>;
    if ('refusal' in outcome) throw new HttpRefusal(outcome.refusal);
    if ('error' in outcome) throw outcome.error;
    const { unreadable, message, cause } = outcome;
    throw new (unreadable === 'damaged' ? DamagedGame : LaterRelease)(message, { cause });
  }

  /** Resolves once the process has let go of the database. */
  async stop(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const child = this.#running?.child;
    this.#running = undefined;
    if (child?.pid && child.kill()) await once(child, 'exit');
  }

  #stopWhenIdle(): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.stop(), IDLE_MS);
  }

  #start(): Running {
    const child = fork(new URL('./read-process.js', import.meta.url), {
      execArgv: NODE_FLAGS,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    const running: Running = { child, reads: new Map() };
    const fail = (error: Error) => {
      if (this.#running === running) this.#running = undefined;
      for (const { settle } of running.reads.values()) settle({ error });
    };
    child
      .on('message', (reply: TaskReply) => {
        const read = running.reads.get(reply.id);
        if ('piece' in reply) return read?.onPiece?.(reply.piece);
        this.cpu?.inc(reply.cpuSeconds);
        read?.settle(reply.outcome);
      })
      .on('error', fail)
      .on('exit', (code, signal) => fail(new Error(`The reading process ended (${code ?? signal})`)));
    // At once, so that the threads which it starts inherit it. A server that runs lower still may not raise its child's.
    if (child.pid) setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    return running;
  }
}
