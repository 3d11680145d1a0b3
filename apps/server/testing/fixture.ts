// The stored games in apps/server/fixtures: a folder for each shape that has been stored, never changed once released.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FIRST_VERSION, type Upgrade, upgradeBetween } from '@monster-trainer/engine/core';
import { ichiUpgrades } from '@monster-trainer/engine/ichi';
import { trainerUpgrades } from '@monster-trainer/engine/trainer';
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
  /** What its players saw last, brought up to date as a downloaded replay would be. */
  table: object;
}

function upgraded(game: FixtureGame, { options, open }: Required<Upgrade>): FixtureGame {
  const table = game.table as { options: object; game: object };
  return { ...game, table: { ...table, options: options(table.options), game: open(table.game) } };
}

export function gamesIn(id: FixtureId): Record<'playing' | 'finished' | 'campaign', FixtureGame> {
  const read = (name: string) => JSON.parse(readFileSync(fixtureFile(id, name), 'utf8'));
  const { playing, finished, campaign } = read('games.json');
  const versionOf = (replay: string): number =>
    (existsSync(fixtureFile(id, replay)) && read(replay).version) || FIRST_VERSION;
  const trainer = upgradeBetween(trainerUpgrades, versionOf('replay.json'));
  const ichi = upgradeBetween(ichiUpgrades, versionOf('campaign-replay.json'));
  return {
    playing: upgraded(playing, trainer),
    finished: upgraded(finished, trainer),
    campaign: upgraded(campaign, ichi),
  };
}

/** Makes the fixture the database of `dataDir`. */
export function loadFixture(id: FixtureId, dataDir: string): ReturnType<typeof gamesIn> {
  const sqlite = new Libsql(join(dataDir, DATABASE_FILE));
  sqlite.exec(`BEGIN; ${readFileSync(fixtureFile(id, 'database.sql'), 'utf8')} COMMIT`);
  // It stands for a site's own database, and not for a copy of one.
  sqlite.exec("DELETE FROM site WHERE name = 'stamp'");
  sqlite.close();
  return gamesIn(id);
}
