import { legamon, SMALL_ALMANAC } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { chanceToWin } from './chance.ts';

const pup = { species: 'pup', level: 1 };
const chance = (mine: Parameters<typeof legamon>[0][], ...theirs: (typeof pup)[]) =>
  chanceToWin(SMALL_ALMANAC, mine.map(legamon), theirs);

test('an even match is even, and a fainted team has no chance', () => {
  expect([chance([{}], pup), chance([{ hp: 0 }], pup)]).toEqual([0.5, 0]);
});

test('numbers, type and a held item raise the chance', () => {
  const better = [
    chance([{}, {}], pup),
    chance([{ species: 'cinder' }], { ...pup, species: 'sprout' }),
    chance([{ held: 'ceramicRing' }], pup),
  ];
  expect(Math.min(...better)).toBeGreaterThan(0.6);
});

test('wounds and the foe’s level lower it', () => {
  expect(Math.max(chance([{ hp: 7 }], pup), chance([{}], { ...pup, level: 5 }))).toBeLessThan(0.25);
});
