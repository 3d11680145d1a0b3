import { createHash } from 'node:crypto';
import { LOOK_PARTS } from '@monster-trainer/engine/core';
import { LOOKS, TYPES } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { bodiesOf, isShared } from '../../../art/creature/bodies.ts';
import { boundsOf } from '../../../art/creature/bounds.ts';
import { genesOf } from '../../../art/creature/genes.ts';
import { layersSvg } from '../../../art/creature/index.ts';
import { monsterGenes, monsterRig, monsterSvg } from './monster.ts';

const stats = { attacking: 9, defending: 7, health: 5, dashing: 3, wildness: 2, special: 2 };
const monster = (type, parts) => ({ type, special: 'glory', look: 11, stats, parts });

// The hash was taken from the genes as they were before any part could be chosen.
test('a stored look keeps its parts and colours', () => {
  const hash = createHash('sha256');
  for (const type of TYPES)
    for (let look = 0; look < LOOKS; look += 61) {
      const { palette, build, skull, muzzle, ears, eyes, weapon, wings, ...rest } = monsterGenes({ type, look });
      expect(wings === 'none').toBe(type !== 'flying');
      const colours = [palette.name, palette.coat, palette.belly, palette.accent, palette.iris];
      const head = [skull, muzzle, ears, eyes, weapon];
      const seededWings = type === 'flying' ? wings : genesOf(type, look).wings;
      const { tail, marking, mask, fur, armour, socks } = rest;
      hash.update(JSON.stringify([...colours, build, ...head, seededWings, tail, marking, mask, fur, armour, socks]));
    }
  expect(hash.digest('hex')).toBe('1196196e71e34ddb551a0bf8a67bf393d6a88fda5ceb0de0429d13033832edd4');
});

test.each(Object.keys(LOOK_PARTS).filter((part) => part !== 'body'))(
  'every %s is drawn, and unlike the others',
  (part) => {
    const pictures = LOOK_PARTS[part].map((value) =>
      monsterSvg(monster('lumbering', { body: 'hound', muzzle: 'button', marking: 'striped', [part]: value })),
    );
    expect(new Set(pictures).size).toBe(pictures.length);
    expect(pictures.join()).not.toMatch(/NaN|undefined|Infinity|false/);
  },
);

test.each(TYPES)(
  'every %s body fits its frame, in layers whose names are unique and outlast a change of mood',
  (type) => {
    for (const body of bodiesOf(type)) {
      const [idle, hurt] = ['idle', 'hurt'].map(
        (mood) => monsterRig(monster(type, { body, wings: 'moth' }), mood).layers,
      );
      const names = idle.map(({ name }) => name);
      expect(hurt.map(({ name }) => name)).toEqual([...new Set(names)]);
      expect(names).toEqual(expect.arrayContaining(['body', 'wing', 'far wing']));
      const { left, top, right, bottom } = boundsOf(layersSvg(idle));
      for (const value of [left, top, right, bottom, ...idle.flatMap(({ pivot }) => pivot)])
        expect(value >= 0 && value <= 256, `${body}: ${value}`).toBe(true);
    }
  },
);

test('a shared body shows its Type: a flier’s wings, a swimmer’s fin or a digger’s mound', () => {
  const signs = { flying: 'wing', amphibious: 'fin', digging: 'ground' };
  for (const body of LOOK_PARTS.body.filter(isShared)) {
    const rigs = Object.fromEntries(TYPES.map((type) => [type, monsterRig(monster(type, { body, wings: 'none' }))]));
    for (const [type, kind] of Object.entries(signs)) {
      const count = (of) => rigs[of].layers.filter((layer) => layer.kind === kind).length;
      expect(count(type), `${type} ${body}`).toBeGreaterThan(count('lumbering'));
    }
  }
});

test('another Type’s own body becomes the nearest shared one, and an unknown part is left to the seed', () => {
  expect(monsterGenes(monster('digging', { body: 'longneck' })).build).toBe('steed');
  expect(monsterSvg(monster('digging', { body: 'toaster' }))).toBe(monsterSvg(monster('digging')));
});
