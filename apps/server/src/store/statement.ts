// Queries that every move runs. Building and compiling one takes longer than running it, so that is done once.
import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './database.ts';

export type Statement<Values> = (db: Database, values: Values) => Promise<QueryResult<unknown>>;

/** For one kind of database. `build` is called once, with each value's name in its place, and may only pass them on. */
export function statement<Values extends object>(build: (values: Values) => Compilable): Statement<Values> {
  let compiled: CompiledQuery | undefined;
  return (db, values) => {
    compiled ??= build(Object.fromEntries(Object.keys(values).map((name) => [name, name])) as Values).compile();
    return db.executeQuery({
      ...compiled,
      parameters: compiled.parameters.map((name) => values[name as keyof Values]),
    });
  };
}
