// `npm run backup -- FILE`
import { backUp } from '../store/backups.ts';
import { fileCommand, gamesIn } from './file-command.ts';

const USAGE = `Usage: npm run backup -- FILE
Copies every game in DATA_DIR (./data) to FILE, which must not exist. The server may be running.`;

await fileCommand(USAGE, (dataDir, file) => `Backed up ${gamesIn(backUp(dataDir, file))} to ${file}`);
