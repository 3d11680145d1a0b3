// The stored games in apps/server/fixtures: one folder for each format, never changed once it has been released.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Libsql from 'libsql';
import { DATABASE_FILE } from '../src/store/database.ts';

export const fixtureFile = (format: number, name: string): string =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));

export interface FixtureGame {
  code: string;
  tokens: string[];
  /** What its players saw last. */
  table: object;
}

/** Makes the fixture the database of `dataDir`. */
export function loadFixture(format: number, dataDir: string): Record<'playing' | 'finished' | 'campaign', FixtureGame> {
  const sqlite = new Libsql(join(dataDir, DATABASE_FILE));
  sqlite.exec(`BEGIN; ${readFileSync(fixtureFile(format, 'database.sql'), 'utf8')} COMMIT`);
  // It stands for a site's own database, and not for a copy of one.
  sqlite.exec("DELETE FROM site WHERE name = 'stamp'");
  sqlite.close();
  return JSON.parse(readFileSync(fixtureFile(format, 'games.json'), 'utf8'));
}
