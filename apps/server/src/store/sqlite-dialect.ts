// Kysely's SQLite dialect, over one connection that writes and another that reads. A read outside a transaction goes to
// the reader, so it sees only what is committed, and waits for no lock and no flush.
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { SqliteCaller, SqliteQuery, SqliteResult } from './sqlite-calls.ts';

const WRITES = ['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode'];

/** Gives the writer to one session at a time, in the order asked. */
class Mutex {
  #last: Promise<void> = Promise.resolve();

  /** Resolves to a function that unlocks. */
  lock(): Promise<() => void> {
    const before = this.#last;
    return new Promise((locked) => {
      this.#last = new Promise((unlock) => before.then(() => locked(unlock)));
    });
  }
}

export class SqliteSession implements DatabaseConnection {
  /** `BEGIN` travels with the first query. */
  #transaction: 'begin' | 'continue' | 'committed' | undefined;
  #unlock: (() => void) | undefined;

  constructor(
    private readonly writer: SqliteCaller,
    private readonly reader: SqliteCaller,
    private readonly mutex: Mutex,
  ) {}

  async executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
    const queries = [{ sql, parameters }];
    const [result] = await (this.#transaction ? this.send(queries) : this.#alone(queries, query.kind));
    return { rows: result?.rows as Row[], numAffectedRows: BigInt(result?.count ?? 0) };
  }

  streamQuery(): never {
    throw new Error('Rows from SQLite are read in pages, and not as a stream');
  }

  async begin(): Promise<void> {
    this.#unlock = await this.mutex.lock();
    this.#transaction = 'begin';
  }

  /** Sends part of the transaction in one message. With `commit`, it ends there if each count is as expected. */
  async send(queries: SqliteQuery[], commit = false): Promise<SqliteResult[]> {
    const transaction = this.#transaction;
    if (transaction !== 'begin' && transaction !== 'continue') throw new Error('No transaction is under way');
    this.#transaction = 'continue';
    const { results, committed } = await this.writer.call({ transaction, queries, commit });
    if (committed) this.#transaction = 'committed';
    return results;
  }

  async commit(): Promise<void> {
    if (this.#transaction === 'continue') await this.send([], true);
    this.#end();
  }

  async rollBack(): Promise<void> {
    await this.writer.call({ transaction: 'rollback', queries: [] }).finally(() => this.#end());
  }

  #end(): void {
    this.#transaction = undefined;
    this.#unlock?.();
  }

  async #alone(queries: SqliteQuery[], kind: string): Promise<SqliteResult[]> {
    if (kind === 'SelectQueryNode' && this.reader !== this.writer) return (await this.reader.call({ queries })).results;
    await this.begin();
    try {
      // A write needs the lock taken first. Raw SQL goes as it is, since a pragma may not be in a transaction.
      const results = WRITES.includes(kind)
        ? await this.send(queries, true)
        : (await this.writer.call({ queries })).results;
      this.#end();
      return results;
    } catch (error) {
      await this.rollBack();
      throw error;
    }
  }
}

export function dialectOf(writer: SqliteCaller, reader = writer): Dialect {
  const mutex = new Mutex();
  const driver: Driver = {
    async init() {},
    acquireConnection: async () => new SqliteSession(writer, reader, mutex),
    beginTransaction: (session: SqliteSession) => session.begin(),
    commitTransaction: (session: SqliteSession) => session.commit(),
    rollbackTransaction: (session: SqliteSession) => session.rollBack(),
    async releaseConnection() {},
    async destroy() {
      const unlock = await mutex.lock();
      // The writer goes last, since only it can take the log away.
      if (reader !== writer) await reader.close();
      await writer.close().finally(unlock);
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}
