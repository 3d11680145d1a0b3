// The benchmark's command line.
import { parseArgs } from 'node:util';
import { SCENARIOS, type ScenarioName } from './games.ts';

const NAMES = Object.keys(SCENARIOS) as ScenarioName[];

export const USAGE = `Measures the server on loopback, beside boardgame.io and a bare Colyseus room, and the page in Chromium.

Usage: npm run -s bench -- [flags]

  --only NAMES   some of ${NAMES.join(', ')}, with commas between (all of them)
  --json         print one JSON object in place of the tables
  --write        also put the tables in docs/performance.md
  --profile DIR  leave a CPU profile of each process there
  --help         print this`;

const FLAGS = {
  only: { type: 'string', multiple: true },
  json: { type: 'boolean', default: false },
  write: { type: 'boolean', default: false },
  profile: { type: 'string' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

/** Throws what to tell the user. */
export function readFlags(args: string[]) {
  const { only, ...flags } = parseArgs({ args, options: FLAGS }).values;
  const asked = (only ?? NAMES).flatMap((names) => names.toLowerCase().match(/[^\s,]+/g) ?? ['']);
  const unknown = asked.find((name) => !Object.hasOwn(SCENARIOS, name));
  if (unknown !== undefined) throw new Error(`--only takes ${NAMES.join(', ')}, not "${unknown}".`);
  return { ...flags, named: only !== undefined, names: NAMES.filter((name) => asked.includes(name)) };
}
