// Before the browser tests: each server is bundled once, since compiling it at every start would take minutes in all.
import { constants, getPriority, setPriority } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundleServer } from '../../apps/server/testing/child.ts';

const ALTERED = ['loaded-dice', 'prepared', 'prepared-race'];

const pathOf = (name: string) => fileURLToPath(new URL(`${name}.ts`, import.meta.url));

export async function setup() {
  // A server reads journals and replays at this priority. Browsers that ran above it on the same cores would starve it.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const altered = Object.fromEntries(ALTERED.map((name) => [name, pathOf(name)]));
  const { file, remove } = await bundleServer({ secrets: pathOf('seeded-secrets') }, altered);
  process.env.BUNDLED_SERVERS = dirname(file);
  return remove;
}
