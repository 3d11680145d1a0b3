// `npm run restore -- FILE`
import { restore } from '../store/backups.ts';
import { fileCommand, gamesIn } from './file-command.ts';

const USAGE = `Usage: npm run restore -- FILE
Checks the backup FILE, then makes it the database in DATA_DIR (./data). Stop the server first.
The database that it replaces is kept.`;

await fileCommand(USAGE, async (dataDir, file) => {
  const { games, damaged, kept } = await restore(dataDir, file);
  return [
    `Restored ${gamesIn(games)} to ${dataDir}`,
    ...(kept ? [`The database that was there is now in ${kept}`] : []),
    ...(damaged.length > 0 ? [`Damaged in this backup, and will not open: ${damaged.join(', ')}`] : []),
  ].join('\n');
});
