// Builds dist/, which is what the package installs: the bundled server, the built web app, and their licences.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { bundle } from '../apps/server/src/bundle.ts';

const ROOT = fileURLToPath(new URL('../', import.meta.url));
const DIST = join(ROOT, 'dist');
const license = { fileName: 'licences.json' };

const CREDITS = `# Credits and licences

*Monster Trainer* is a 24-hour role-playing game by JL. *Ichi Plains* is from the blog Liches Get Stitches.

The icons are by Lorc, Delapouite and the other contributors to [game-icons.net](https://game-icons.net), under
[CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). They are recoloured, and were taken from the package
@iconify-json/game-icons.

The libraries and fonts below are bundled in this folder. @colyseus/schema is changed in one line, so that it encodes a
string of 255 bytes correctly.`;

interface Licence {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

function takeLicences(folder: string): Licence[] {
  const file = join(folder, license.fileName);
  const licences = JSON.parse(readFileSync(file, 'utf8'));
  rmSync(file);
  return licences;
}

const sectionOf = ({ name, version, identifier, text }: Licence): string =>
  [`## ${name} ${version}`, identifier && `Licence: ${identifier}`, text && `~~~~text\n${text}\n~~~~`]
    .filter(Boolean)
    .join('\n\n');

await bundle({ 'monster-trainer': 'src/monster-trainer.ts' }, DIST, { license });
await build({ root: join(ROOT, 'apps/web'), logLevel: 'error', build: { outDir: join(DIST, 'web'), license } });
const sections = new Set([DIST, join(DIST, 'web')].flatMap(takeLicences).map(sectionOf));
writeFileSync(join(DIST, 'LICENCES.md'), `${[CREDITS, ...[...sections].sort()].join('\n\n')}\n`);
