// The tables are read from the migrated database, so one that is added later is checked with no change here.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { Postgres } from '../../testing/cluster/programs.ts';
import { backUp, restore } from './backups.ts';
import { closeSqlite, DATABASE_FILE, openSqlite } from './database.ts';
import { moveToPostgres } from './move.ts';
import { maintainPostgres } from './postgres.ts';

const postgres = await Postgres.open();
const [home, elsewhere] = [1, 2].map(() => mkdtempSync(join(tmpdir(), 'monster-trainer-')));
afterAll(async () => {
  await postgres.close();
  for (const folder of [home, elsewhere]) rmSync(folder, { recursive: true });
});

/** A column of any other type needs a sample here, and perhaps a way to be moved. */
const SAMPLES = {
  text: (row, name) => `${name} ${row} ‘é’ \\ 🐾`,
  integer: (row) => row,
  bigint: (row) => 2 ** 45 + row,
  bytea: (row) => Buffer.of(0, 0xff, 0xfe, row),
};

/** Gives every table two rows with every column set, and returns those by table. */
async function fill(db) {
  const names = await sql`SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'kysely%'`.execute(db);
  const written = {};
  for (const { name: table } of names.rows) {
    const { rows: columns } = await sql`SELECT name, lower(type) AS type FROM pragma_table_info(${table})`.execute(db);
    written[table] = [1, 2].map((row) =>
      Object.fromEntries(columns.map(({ name, type }) => [name, SAMPLES[type](row, name)])),
    );
    await db.insertInto(table).values(written[table]).execute();
  }
  return written;
}

/** The stamp tells a copy from its original, so it is the one row that must differ. */
async function contentsOf(db, tables) {
  const contents = {};
  for (const table of tables) {
    const { rows } = await sql`SELECT * FROM ${sql.table(table)} ORDER BY 1`.execute(db);
    contents[table] = rows
      .filter(({ name }) => table !== 'site' || name !== 'stamp')
      .map((row) => ('packed' in row ? { ...row, packed: Buffer.from(row.packed) } : row));
  }
  return contents;
}

test('every column of every table comes through a backup, its restore, and a move to PostgreSQL', async () => {
  const original = await openSqlite(join(home, DATABASE_FILE));
  const written = await fill(original).finally(() => closeSqlite(original));
  const tables = Object.keys(written);
  expect(tables).toEqual(
    expect.arrayContaining(['games', 'group_chats', 'profile_subscriptions', 'posts', 'pictures']),
  );

  await backUp(home, join(home, 'backup.sqlite'));
  await restore(elsewhere, join(home, 'backup.sqlite'));
  const restored = await openSqlite(join(elsewhere, DATABASE_FILE));
  expect(await contentsOf(restored, tables).finally(() => closeSqlite(restored))).toEqual(written);

  const url = await postgres.database();
  await moveToPostgres(elsewhere, url);
  const moved = await maintainPostgres(url);
  expect(await contentsOf(moved, tables).finally(() => moved.destroy())).toEqual(written);
});
