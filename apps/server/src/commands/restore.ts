// `monster-trainer restore FILE`
import { restore } from '../store/backups.ts';
import type { Call } from './command.ts';
import { dataFolderOf, gamesIn } from './sqlite-site.ts';

export async function run({ file, settings }: Call): Promise<void> {
  const dataDir = dataFolderOf(settings());
  const { games, damaged, kept } = await restore(dataDir, file);
  console.log(`Restored ${gamesIn(games)} to ${dataDir}`);
  if (kept) console.log(`The database that was there is now in ${kept}`);
  if (damaged.length > 0) console.log(`Damaged in this backup, and will not open: ${damaged.join(', ')}`);
}
