// Calling a connection to SQLite, in a thread of its own or in this one.
import { Worker } from 'node:worker_threads';
import { SqliteConnection } from './sqlite-connection.js';

export interface SqliteFile {
  file: string;
  readOnly: boolean;
}

export interface SqliteQuery {
  sql: string;
  /** Without them, `sql` is run as a script, and gives no rows. */
  parameters?: readonly unknown[];
  /** The count without which the call does not commit. */
  expected?: number;
}

export interface SqliteCall {
  transaction?: 'begin' | 'continue' | 'rollback';
  queries: SqliteQuery[];
  commit?: boolean;
}

export interface SqliteResult<Row = unknown> {
  rows: Row[];
  /** The rows found, or else those changed. */
  count: number;
}

export interface SqliteReply {
  results: SqliteResult[];
  committed: boolean;
}

export interface SqliteCaller {
  call(call: SqliteCall): Promise<SqliteReply>;
  close(): Promise<void>;
}

/** For a thread that has nothing else to do meanwhile, or a database in memory. */
export function inThisThread(address: SqliteFile): SqliteCaller {
  const connection = new SqliteConnection(address);
  return { call: async (call) => connection.run(call), close: async () => connection.close() };
}

/** The thread starts at the first call, and again at the next if it ever dies. */
export class SqliteThread implements SqliteCaller {
  #worker: Worker | undefined;
  readonly #waiting: { resolve(reply: SqliteReply): void; reject(error: Error): void }[] = [];
  #closed = false;

  constructor(private readonly address: SqliteFile) {}

  call(call: SqliteCall): Promise<SqliteReply> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw new Error('The database is closed');
      this.#worker ??= this.#start();
      this.#worker.postMessage(call);
      this.#waiting.push({ resolve, reject });
    });
  }

  /**
   * Resolves once the file is closed, which libsql does only when the thread ends. The thread is left to end by itself,
   * because terminating it in the middle of a query can abort the process.
   */
  async close(): Promise<void> {
    this.#closed = true;
    const worker = this.#worker;
    if (worker) await new Promise((resolve) => worker.once('exit', resolve).postMessage(null));
  }

  #start(): Worker {
    let cause: unknown;
    return new Worker(new URL('./sqlite-thread.js', import.meta.url), { workerData: this.address, execArgv: [] })
      .on('message', (reply: SqliteReply | { message: string; code?: string }) => {
        const waiting = this.#waiting.shift();
        if ('results' in reply) waiting?.resolve(reply);
        else waiting?.reject(Object.assign(new Error(reply.message), { code: reply.code }));
      })
      .on('error', (error) => {
        cause = error;
      })
      .on('exit', () => {
        this.#worker = undefined;
        for (const { reject } of this.#waiting.splice(0)) reject(new Error("The database's thread ended", { cause }));
      });
  }
}
