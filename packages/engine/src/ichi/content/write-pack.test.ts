import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pictureIdOf } from '../../core/pictures.ts';
import { bytesOf, shapeFlaws } from '../creations/flaws.ts';
import { creationsOf } from '../creations/from-pack.ts';
import { changed, packIn, SINKHOLE } from '../testing/creations.ts';
import { ALMANAC, LORE } from './base.ts';
import { LIMITS, PACK_BYTES } from './limits.ts';
import { addressOf } from './packs/pictures.ts';
import { writePack } from './write-pack.ts';

const RELEASED = readFileSync(new URL('../../../../../docs/examples/pack.yaml', import.meta.url), 'utf8');

const bodies = (creations) => Object.values(creations).map(({ body }) => body);
const reread = (creations, addresses = {}) => creationsOf(packIn(writePack('P', creations, ALMANAC, addresses)).pack);
const shown = (list) => Object.fromEntries(list.map((made, at) => [`made-${at}`, { ...made, shown: true }]));

test.each([
  ['the first example', RELEASED],
  ['the second example', SINKHOLE],
  [
    'a move with an implied fourth effect',
    'name: P\nmoves: {name: M, type: fire, status: burn, effects: [first, trap, once]}',
  ],
  ['a later stage with no earlier one', 'name: P\nspecies: {name: S, types: fire, stage: 3}'],
  ['text that looks like YAML', 'name: P\nitems: {name: "null", about: "- a: b # \'c\', *d"}'],
])('%s is sound at the desk, and is written and read back unchanged', (_, text) => {
  const { pack } = packIn(text);
  const creations = creationsOf(pack);
  expect(Object.values(creations).flatMap(shapeFlaws)).toEqual([]);
  const again = reread(creations);
  expect(Object.values(again).map((each) => each.shown)).toEqual(Object.values(creations).map((each) => each.shown));
  expect(writePack('P', again, ALMANAC, {})).toBe(writePack('P', creations, ALMANAC, {}));
  const unlinked = (all) => JSON.parse(JSON.stringify(bodies(all)).replace(/pack-\d+/g, 'pack'));
  expect(unlinked(again)).toEqual(unlinked(creations));
});

test('the game’s own moves, traits and encounters all survive being written', () => {
  const moves = Object.values(ALMANAC.moves).map((body, at) => ({ kind: 'move', body: { ...body, name: `M${at}` } }));
  const scenes = Object.values(LORE.encounters).map((body) => ({ kind: 'scene', body }));
  const species = Object.values(ALMANAC.species).map((body, at) => ({
    kind: 'species',
    body: { ...body, name: `S${at}`, stage: 1, stats: { hd: 2, stamina: 2, fd: 2 }, evolvesTo: null },
  }));
  for (const list of [moves, species, scenes.filter((_, at) => at % 5 === 0)]) {
    const creations = shown(list.slice(0, LIMITS.entries));
    expect(bodies(reread(creations))).toEqual(bodies(creations));
  }
});

test('a picture is written once, however many things show it, and one that is lost is left out', () => {
  const bytes = new Uint8Array(300_000).map((_, at) => at % 251);
  const picture = pictureIdOf(bytes);
  const creations = shown([
    changed('made-item1', { picture }),
    changed('made-scene1', { picture }),
    changed('made-item2', { picture: '0'.repeat(32) }),
  ]);
  const text = writePack('P', creations, ALMANAC, { [picture]: addressOf(bytes) });
  const { pack, pictures } = packIn(text);
  expect(text.split('data:image')).toHaveLength(2);
  expect(pictures.map(({ id }) => id)).toEqual([picture]);
  expect(bodies(creationsOf(pack)).map((body) => body.picture)).toEqual([picture, undefined, picture]);
});

test('a full desk of deep branches still fits in a pack', () => {
  const branch = (length) => ({
    title: 'T',
    text: 'X',
    approaches: [0, 1, 2, 3].map((at) => ({
      label: 'L',
      success: { text: 'S', effects: at === 0 && length > 1 ? [{ is: 'next', scene: branch(length - 1) }] : [] },
    })),
  });
  const creations = shown(
    Array.from({ length: LIMITS.entries }, () => changed('made-scene1', branch(LIMITS.branchDepth))),
  );
  expect(bytesOf(creations)).toBeLessThan(LIMITS.deskBytes);
  expect(writePack('P', creations, ALMANAC, {}).length).toBeLessThan(PACK_BYTES);
  expect(bodies(reread(creations))).toEqual(bodies(creations));
});
