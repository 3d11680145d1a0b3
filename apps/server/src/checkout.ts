// What differs when the server is run from its source, by an npm script.
import { fileURLToPath } from 'node:url';
import { FLAGS } from './commands/command.ts';
import type { Launch } from './commands/command-line.ts';

// `npm start --port=3000` gives the flag to npm, which passes it on only as a variable. PowerShell drops a
// bare `--`, with the same result.
for (const flag of Object.keys(FLAGS))
  if (process.env[`npm_config_${flag.replace('-', '_')}`])
    console.error(`npm kept --${flag} for itself. Put "--" before the flags, as in: npm start "--" --port 3000`);

export const CHECKOUT: Launch = {
  root: fileURLToPath(new URL('../../../', import.meta.url)),
  // npm runs scripts in the project's folder, and says where it was called from.
  calledFrom: process.env.INIT_CWD ?? process.cwd(),
};
