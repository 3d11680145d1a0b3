// The stage paints drawings itself, and must paint what a browser would.
import { SUITS } from '@monster-trainer/engine/core';
import { SPECIES } from '@monster-trainer/engine/ichi/species';
import { SPECIALS, TYPES } from '@monster-trainer/engine/trainer';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { faceSvg } from '../apps/web/src/art/face/index.ts';
import { pawnSvg } from '../apps/web/src/art/pawn.ts';
import { frontierCardSvg } from '../apps/web/src/games/ichi/art/card.ts';
import { legamonSvg } from '../apps/web/src/games/ichi/art/legamon/index.ts';
import { scenerySvg } from '../apps/web/src/games/ichi/art/scenery.ts';
import { cardSvg } from '../apps/web/src/games/trainer/art/card.ts';
import { monsterSvg } from '../apps/web/src/games/trainer/art/monster.ts';
import { launch } from './support/browser.ts';

const CARDS = SUITS.flatMap((suit) => [1, 6, 12].map((value) => ({ suit, value, deck: 0 })));
const STATS = { attacking: 9, defending: 9, dashing: 9, health: 9, wildness: 6, special: 4 };

const DRAWINGS = [
  ...CARDS.flatMap((card) => [cardSvg(card), frontierCardSvg(card)]),
  ...['ruin', 'gym', 'arena', 'plains'].map((scenery) => scenerySvg(scenery, 'storm')),
  ...TYPES.map((type, look) => monsterSvg({ type, look, special: SPECIALS[look], stats: STATS }, 'fainted')),
  ...Object.keys(SPECIES).flatMap((id, at) => (at % 6 ? [] : legamonSvg({ species: SPECIES }, id))),
  ...[1, 22, 333].flatMap((face) => [faceSvg(face), pawnSvg({ name: '', counter: 'wave', face })]),
];

/** The share of the colour values in which the two paintings plainly differ. */
async function differenceIn(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const [theirs, ours] = [image, await raster.rasterise(svg, image.width)].map((source) => {
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    context.fillRect(0, 0, image.width, image.height);
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, image.width, image.height).data;
  });
  return theirs.reduce((count, level, at) => count + (Math.abs(level - ours[at]) > 24), 0) / theirs.length;
}

test('cards, scenery, creatures and faces are painted as the browser paints their SVG', async () => {
  const lib = { entry: 'apps/web/src/art/raster.ts', formats: ['iife'], name: 'raster' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const differences = [];
  for (const svg of DRAWINGS) differences.push(await page.evaluate(differenceIn, svg));
  expect(Math.max(...differences)).toBeLessThan(0.002);
});
