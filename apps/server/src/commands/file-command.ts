// The command line that backup and restore share: one file, and the server's own DATA_DIR.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readSettings } from '../settings.ts';

export async function fileCommand(usage: string, run: (dataDir: string, file: string) => Promise<string> | string) {
  try {
    const { values, positionals } = parseArgs({ options: { help: { type: 'boolean' } }, allowPositionals: true });
    if (values.help) return console.log(usage);
    if (positionals.length !== 1) throw new Error(usage);
    // npm runs scripts in the project's folder, and says where it was called from.
    const file = resolve(process.env.INIT_CWD ?? '', ...positionals);
    console.log(await run(resolve(readSettings(process.env).DATA_DIR), file));
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}

export const gamesIn = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;
