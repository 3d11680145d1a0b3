// What the commands on the SQLite file have in common.
import { resolve } from 'node:path';
import { type Settings, StartError } from '../settings.ts';

/** A copy of whatever is left in the folder would pass for a backup of a site that has moved to PostgreSQL. */
export function dataFolderOf({ DATA_DIR, DATABASE_URL }: Settings): string {
  if (DATABASE_URL)
    throw new StartError('DATABASE_URL is set, so the games are in PostgreSQL. Use pg_dump and pg_restore.');
  return resolve(DATA_DIR);
}

export const gamesIn = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;
