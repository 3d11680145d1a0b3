// `monster-trainer restore FILE`
import { restore } from '../store/backups.ts';
import type { Invocation } from './command.ts';
import { dataFolderOf, gamesIn, reportDamage } from './sqlite-site.ts';

export async function run({ file, settings }: Invocation): Promise<void> {
  const dataDir = dataFolderOf(settings());
  const { games, kept, ...damage } = await restore(dataDir, file);
  console.log(`Restored ${gamesIn(games)} to ${dataDir}`);
  if (kept) console.log(`The database that was there is now in ${kept}`);
  console.log('Lobbies and games in play will have new dice secrets, and their players will be told.');
  reportDamage(damage, 'in this backup');
}
