// The server and the web app, each built with Sealed Bids in its registry, and laid out as the package is.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { bundle } from '../../apps/server/src/bundle.ts';
import { TEST_GAMES } from '../../apps/server/testing/child.ts';

export async function buildWithTestGames() {
  // Here the server finds the dependencies that its bundle leaves out.
  const outDir = mkdtempSync(resolve('apps/server/node_modules/.server-'));
  await bundle({ main: 'src/monster-trainer.ts' }, outDir, { games: TEST_GAMES });
  writeFileSync(join(outDir, 'package.json'), '{"type":"module"}');
  await build({ root: 'apps/web', mode: 'test-games', logLevel: 'error', build: { outDir: join(outDir, 'web') } });
  return {
    program: join(outDir, 'main.js'),
    web: join(outDir, 'web'),
    remove: () => rmSync(outDir, { recursive: true }),
  };
}
