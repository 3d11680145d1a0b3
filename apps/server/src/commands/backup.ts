// `monster-trainer backup FILE`
import { backUp } from '../store/backups.ts';
import type { Invocation } from './command.ts';
import { dataFolderOf, gamesIn } from './sqlite-site.ts';

export async function run({ file, settings }: Invocation): Promise<void> {
  console.log(`Backed up ${gamesIn(await backUp(dataFolderOf(settings()), file))} to ${file}`);
}
