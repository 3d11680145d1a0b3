// The stored games in apps/server/fixtures: a folder for each shape that has been stored, never changed once released.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Libsql from 'libsql';
import { DATABASE_FILE } from '../src/store/database.ts';

export const FIXTURES = fileURLToPath(new URL('../fixtures/', import.meta.url));

/** The table's format, followed by a label if a game's version changed while that format stayed: `3`, or `3-second`. */
export type FixtureId = number | string;

export const fixtureIds = (): FixtureId[] =>
  readdirSync(FIXTURES).flatMap((name) => /^format-(.+)/.exec(name)?.[1] ?? []);

export const fixtureFile = (id: FixtureId, name: string): string => join(FIXTURES, `format-${id}`, name);

export interface FixtureGame {
  code: string;
  tokens: string[];
  /** What its players saw last. */
  table: object;
}

/** Makes the fixture the database of `dataDir`. */
export function loadFixture(id: FixtureId, dataDir: string): Record<'playing' | 'finished' | 'campaign', FixtureGame> {
  const sqlite = new Libsql(join(dataDir, DATABASE_FILE));
  sqlite.exec(`BEGIN; ${readFileSync(fixtureFile(id, 'database.sql'), 'utf8')} COMMIT`);
  // It stands for a site's own database, and not for a copy of one.
  sqlite.exec("DELETE FROM site WHERE name = 'stamp'");
  sqlite.close();
  return JSON.parse(readFileSync(fixtureFile(id, 'games.json'), 'utf8'));
}
