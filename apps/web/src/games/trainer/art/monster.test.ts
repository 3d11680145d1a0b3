import { between, pick, seededRandom } from '@monster-trainer/engine/core';
import { LOOKS, SPECIALS, STATS, TYPES } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { boundsOf } from '../../../art/creature/bounds.ts';
import { genesOf } from '../../../art/creature/genes.ts';
import type { Mood } from '../../../art/creature/index.ts';
import { describe } from './describe.ts';
import { legendaryGenes } from './legend.ts';
import { type MonsterLook, monsterSvg } from './monster.ts';

const MOODS: Mood[] = ['idle', 'blink', 'fierce', 'hurt', 'fainted'];

function creatures(count: number, dice: number[]): MonsterLook[] {
  const random = seededRandom(count);
  const die = () => pick(random, dice);
  return Array.from({ length: count }, () => ({
    type: pick(random, TYPES),
    special: pick(random, SPECIALS),
    look: between(random, 0, LOOKS - 1),
    stats: { attacking: die(), defending: die(), dashing: die(), health: die(), wildness: die(), special: die() },
  }));
}

const withStat = (creature: MonsterLook, stat: string, dice: number): MonsterLook => ({
  ...creature,
  stats: { ...creature.stats, [stat]: dice },
});

test('the same creature always gets the same picture and words, and another gets others', () => {
  const draw = () => creatures(60, [5]).map((creature) => monsterSvg(creature) + describe(creature).description);
  expect(draw()).toEqual(draw());
  expect(new Set(draw()).size).toBe(60);
});

test('extreme stats draw cleanly and inside the frame, in every mood', () => {
  for (const creature of creatures(120, [0, 1, 2, 12, 26, 60])) {
    const pictures = MOODS.map((mood) => monsterSvg(creature, mood));
    expect(new Set(pictures).size).toBe(MOODS.length);
    for (const picture of pictures) {
      expect(picture).not.toMatch(/NaN|undefined|Infinity|false|<text|<script|<style|<filter|href/);
      const { left, top, right, bottom } = boundsOf(picture);
      expect(Math.min(left, top)).toBeGreaterThanOrEqual(0);
      expect(Math.max(right, bottom)).toBeLessThanOrEqual(256);
    }
  }
});

test.each(STATS)('3d, 5d, 7d and 9d of %s each look different', (stat) => {
  for (const creature of creatures(50, [5])) {
    expect(new Set([3, 5, 7, 9].map((dice) => monsterSvg(withStat(creature, stat, dice)))).size).toBe(4);
  }
});

test('descriptors keep to 40 characters, and a description to 200 and to the colour drawn', () => {
  for (const creature of creatures(3000, [0, 3, 6, 9, 26])) {
    const lore = describe(creature);
    for (const stat of STATS) expect(lore[stat]).toMatch(/^[^*]{3,40}$/);
    expect(lore.description.length).toBeLessThanOrEqual(200);
    expect(lore.description).toContain(genesOf(creature.type, creature.look).palette.name);
  }
});

test('training one stat rewrites only its own descriptor', () => {
  for (const creature of creatures(50, [3])) {
    const before = describe(creature);
    const after = describe(withStat(creature, 'dashing', 12));
    expect(after.dashing).not.toBe(before.dashing);
    expect({ ...after, dashing: before.dashing }).toEqual(before);
  }
});

test('a legendary wears a coat that no other has, is described by it, and keeps its halo inside the frame', () => {
  for (const creature of creatures(20, [7, 12])) {
    const legend = { ...creature, legendary: true };
    const { palette } = legendaryGenes(creature.look);
    expect([monsterSvg(legend), monsterSvg(creature)].map((svg) => svg.includes(palette.coat))).toEqual([true, false]);
    expect(describe(legend).description).toContain(palette.name);
    const { left, top, right, bottom } = boundsOf(monsterSvg(legend));
    expect([Math.min(left, top) >= 0, Math.max(right, bottom) <= 256]).toEqual([true, true]);
  }
});
