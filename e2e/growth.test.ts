// Growth, measured on silhouettes.
import { LOOK_PARTS } from '@monster-trainer/engine/core';
import { SPECIES } from '@monster-trainer/engine/ichi/species';
import { TYPES } from '@monster-trainer/engine/trainer';
import { afterAll, expect, test } from 'vitest';
import { closeUp } from '../apps/web/src/art/creature/close-up.ts';
import { legamonRig, legamonSvg } from '../apps/web/src/games/ichi/art/legamon/index.ts';
import { monsterSvg } from '../apps/web/src/games/trainer/art/monster.ts';
import { launch } from './support/browser.ts';
import { areaOf, overlapOf, silhouettesOf } from './support/silhouettes.ts';

const MOST_OVERLAP = 0.7;

const browser = await launch();
const page = await browser.newPage();
afterAll(() => browser.close());

/** The pairs of stages of one line that overlap too much, either as they are drawn or when made the same size. */
async function lookalikes(species) {
  const ids = Object.keys(species);
  const drawn = await silhouettesOf(
    page,
    ids.map((id) => legamonSvg({ species }, id)),
  );
  const sized = await silhouettesOf(
    page,
    ids.map((id) => closeUp(legamonRig({ species }, id), undefined, 'standing')),
  );
  const later = (id) => (species[id].evolvesTo ? [species[id].evolvesTo, ...later(species[id].evolvesTo)] : []);
  const pairs = ids.flatMap((id, at) =>
    later(id).map((next) => {
      const overlap = Math.max(...[drawn, sized].map((shapes) => overlapOf(shapes[at], shapes[ids.indexOf(next)])));
      return { pair: `${id} and ${next}`, overlap };
    }),
  );
  expect(pairs.length).toBeGreaterThan(40);
  return pairs.filter(({ overlap }) => overlap > MOST_OVERLAP);
}

test('each stage of every line has its own silhouette at 48 px, and not by size alone', async () => {
  expect(await lookalikes(SPECIES)).toEqual([]);
});

test('so has each stage of a line that was given one body, whichever it is', async () => {
  const stages = LOOK_PARTS.body.flatMap((body, look) =>
    [1, 2, 3].map((stage) => {
      const evolvesTo = stage < 3 ? `${body}${stage + 1}` : null;
      return [`${body}${stage}`, { ...SPECIES.dogie, look, stage, evolvesTo, parts: stage === 1 ? { body } : {} }];
    }),
  );
  expect(await lookalikes(Object.fromEntries(stages))).toEqual([]);
});

test('ten more dice make a starter larger, whichever stats they go to, and twenty make it larger again', async () => {
  const starter = { attacking: 9, defending: 7, health: 5, dashing: 3, wildness: 2, special: 2 };
  const trained = [
    ['attacking', 'defending'],
    ['health', 'dashing'],
    ['attacking', 'dashing'],
    ['defending', 'health'],
  ];
  const drawings = Array.from({ length: 40 }, (_, look) =>
    [0, 5, 10].map((dice) => {
      const more = trained[look % 4].map((stat) => [stat, starter[stat] + dice]);
      return monsterSvg({
        type: TYPES[look % 5],
        special: 'glory',
        look,
        stats: { ...starter, ...Object.fromEntries(more) },
      });
    }),
  );
  const areas = (await silhouettesOf(page, drawings.flat())).map(areaOf);
  const least = (step) =>
    Math.min(...drawings.map((_, index) => areas[index * 3 + step] / areas[index * 3 + step - 1]));
  expect(least(1)).toBeGreaterThan(1.15);
  expect(least(2)).toBeGreaterThan(1.05);
});
