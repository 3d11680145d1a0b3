// Queries that every commit runs. Building and compiling one takes longer than running it, so that is done once.
import type { Compilable, CompiledQuery } from 'kysely';
import type { Batched } from './batch.ts';

/** More rows than this take several queries, so that there are few lengths to compile. */
const MOST_ROWS = 32;

type Place = `${number} ${string}`;

/**
 * For one kind of database. `build` is given rows with a mark in place of each value, and may only pass those on. Each
 * row is expected to add `each` to its query's count.
 */
export function statement<Row extends object>(each: 0 | 1, build: (rows: Row[]) => Compilable) {
  const byLength = new Map<number, { query: CompiledQuery; places: { at: number; name: keyof Row }[] }>();

  function compile(rows: Row[]) {
    const marked = rows.map((row, at) => Object.fromEntries(Object.keys(row).map((name) => [name, `${at} ${name}`])));
    const query = build(marked as Row[]).compile();
    const places = (query.parameters as Place[])
      .map((mark) => mark.split(' '))
      .map(([at, name]) => ({ at: Number(at), name: name as keyof Row }));
    byLength.set(rows.length, { query, places });
    return { query, places };
  }

  function bind(rows: Row[]): Batched {
    const { query, places } = byLength.get(rows.length) ?? compile(rows);
    return { ...query, parameters: places.map(({ at, name }) => rows[at]?.[name]), expected: each * rows.length };
  }

  return (rows: Row[]): Batched[] =>
    Array.from({ length: Math.ceil(rows.length / MOST_ROWS) }, (_, at) =>
      bind(rows.slice(at * MOST_ROWS, (at + 1) * MOST_ROWS)),
    );
}
