// Queries that every commit runs. Building and compiling one takes longer than running it, so that is done once.
import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './database.ts';

/** More rows than this take several queries, so that there are few lengths to compile. */
const MOST_ROWS = 32;

export type Statement<Row, Found> = (db: Database, rows: Row[]) => Promise<{ found: Found[]; changed: number }>;

type Place = `${number} ${string}`;

/** For one kind of database. `build` is given rows with a mark in place of each value, and may only pass those on. */
export function statement<Row extends object, Found>(build: (rows: Row[]) => Compilable<Found>): Statement<Row, Found> {
  const byLength = new Map<number, { query: CompiledQuery<Found>; places: { at: number; name: keyof Row }[] }>();

  function compile(rows: Row[]) {
    const marked = rows.map((row, at) => Object.fromEntries(Object.keys(row).map((name) => [name, `${at} ${name}`])));
    const query = build(marked as Row[]).compile();
    const places = (query.parameters as Place[])
      .map((mark) => mark.split(' '))
      .map(([at, name]) => ({ at: Number(at), name: name as keyof Row }));
    byLength.set(rows.length, { query, places });
    return { query, places };
  }

  function run(db: Database, rows: Row[]): Promise<QueryResult<Found>> {
    const { query, places } = byLength.get(rows.length) ?? compile(rows);
    return db.executeQuery({ ...query, parameters: places.map(({ at, name }) => rows[at]?.[name]) });
  }

  return async (db, rows) => {
    const all = { found: [] as Found[], changed: 0 };
    for (let from = 0; from < rows.length; from += MOST_ROWS) {
      const { rows: found, numAffectedRows = 0 } = await run(db, rows.slice(from, from + MOST_ROWS));
      all.found.push(...found);
      all.changed += Number(numAffectedRows);
    }
    return all;
  };
}
