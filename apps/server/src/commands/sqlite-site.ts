// What the commands on the SQLite file have in common.
import { resolve } from 'node:path';
import { type Settings, StartError } from '../settings.ts';
import type { Damage } from '../store/inspection.ts';

/** A copy of whatever is left in the folder would be mistaken for a backup of a site that has moved to PostgreSQL. */
export function dataFolderOf({ DATA_DIR, DATABASE_URL }: Settings): string {
  if (DATABASE_URL)
    throw new StartError('DATABASE_URL is set, so the games are in PostgreSQL. Use pg_dump and pg_restore.');
  return resolve(DATA_DIR);
}

export const gamesIn = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

/** `when` follows the word "Damaged". */
export function reportDamage({ damaged, flawed }: Damage, when: string): void {
  if (damaged.length > 0) console.log(`Damaged ${when}, and will not open: ${damaged.join(', ')}`);
  const moves = flawed.map(({ code, move }) => `${code} (move ${move})`);
  if (moves.length > 0) console.log(`Damaged ${when}, and will open but have no replay: ${moves.join(', ')}`);
}
