// Several queries of one transaction at once. For SQLite they are one message to its thread, where each query by itself
// would wait for a turn of this thread's event loop.
import type { CompiledQuery } from 'kysely';
import type { Database } from './database.ts';
import type { SqliteResult } from './sqlite-calls.ts';
import { SqliteSession } from './sqlite-dialect.ts';

/** `expected` is how many rows it finds or changes when nothing is left to do after it. */
export type Batched = CompiledQuery & { expected?: number };

/** With `last`, the caller makes no more queries if each count is as expected, so the commit can travel with them. */
export function runBatch(transaction: Database, queries: Batched[], last: boolean): Promise<SqliteResult[]> {
  return transaction.getExecutor().provideConnection(async (connection) => {
    if (connection instanceof SqliteSession)
      return connection.send(
        queries.map(({ sql, parameters, expected }) => ({ sql, parameters, expected })),
        last,
      );
    const results: SqliteResult[] = [];
    for (const query of queries) {
      const { rows, numAffectedRows } = await connection.executeQuery(query);
      results.push({ rows, count: Number(numAffectedRows ?? rows.length) });
    }
    return results;
  });
}
