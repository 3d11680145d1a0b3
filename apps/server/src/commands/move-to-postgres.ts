// `monster-trainer move-to-postgres`
import { resolve } from 'node:path';
import { StartError } from '../settings.ts';
import { moveToPostgres } from '../store/move.ts';
import type { Invocation } from './command.ts';
import { gamesIn, reportDamage } from './sqlite-site.ts';

export async function run({ settings }: Invocation): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings();
  if (!DATABASE_URL) throw new StartError('Set DATABASE_URL to the PostgreSQL database that is to have the games.');
  const dataDir = resolve(DATA_DIR);
  const { games, ...damage } = await moveToPostgres(dataDir, DATABASE_URL);
  console.log(`Moved ${gamesIn(games)} to PostgreSQL. Start the server with the same DATABASE_URL.`);
  console.log(`The old database is still in ${dataDir}`);
  reportDamage(damage, 'before the move');
}
