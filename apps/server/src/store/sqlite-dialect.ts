// Kysely's SQLite dialect, fitted to libsql.
import { type SqliteDatabase, SqliteDialect, SqliteDriver, type SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

/** Queries with lists in them come in endless lengths, so the statements kept are forgotten once there are this many. */
const MOST_KEPT = 200;

/** Preparing a statement costs more than running it, and its memory is freed only when it is garbage collected. */
function keepingStatements(sqlite: Libsql.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();

  function prepare(sql: string): SqliteStatement {
    const statement = sqlite.prepare(sql) as unknown as SqliteStatement;
    // One that has failed is not used again.
    const dropping =
      <Result>(use: (parameters: readonly unknown[]) => Result) =>
      (parameters: readonly unknown[]) => {
        try {
          return use.call(statement, parameters);
        } catch (error) {
          kept.delete(sql);
          throw error;
        }
      };
    const { reader, all, run } = statement;
    const prepared = {
      reader,
      all: dropping(all),
      run: dropping(run),
      iterate: (parameters: readonly unknown[]) =>
        (sqlite.prepare(sql) as unknown as SqliteStatement).iterate(parameters),
    };
    if (kept.size === MOST_KEPT) kept.clear();
    kept.set(sql, prepared);
    return prepared;
  }

  return {
    prepare: (sql) => kept.get(sql) ?? prepare(sql),
    get inTransaction() {
      return sqlite.inTransaction;
    },
    close() {
      kept.clear();
      sqlite.close();
    },
  };
}

/**
 * libsql leaves a prepared statement open when it finds the database locked, and every later commit then fails. So
 * the lock is taken first, without one, and every write must be inside a transaction.
 */
export function dialectOf(sqlite: Libsql.Database): SqliteDialect {
  const config = { database: keepingStatements(sqlite) };
  const driver = new SqliteDriver(config);
  driver.beginTransaction = async () => void sqlite.exec('BEGIN IMMEDIATE');
  return Object.assign(new SqliteDialect(config), { createDriver: () => driver });
}
