// `monster-trainer backup FILE`
import { backUp } from '../store/backups.ts';
import type { Call } from './command.ts';
import { dataFolderOf, gamesIn } from './sqlite-site.ts';

export function run({ file, settings }: Call): void {
  console.log(`Backed up ${gamesIn(backUp(dataFolderOf(settings()), file))} to ${file}`);
}
