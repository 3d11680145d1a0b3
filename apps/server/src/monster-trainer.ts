#!/usr/bin/env node
// The command that the package installs. It is bundled into dist/, beside the built web app.
import { fileURLToPath } from 'node:url';
import { runCommandLine } from './commands/command-line.ts';

const here = fileURLToPath(new URL('.', import.meta.url));

await runCommandLine(process.argv.slice(2), {
  root: `${here}..`,
  calledFrom: process.cwd(),
  parts: { web: async () => (await import('./http/pages.ts')).builtApp(`${here}web`) },
});
