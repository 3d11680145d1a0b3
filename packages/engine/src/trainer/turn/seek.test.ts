import { expect, test } from 'vitest';
import { rivalDice, scene } from '../testing/scene.ts';

const SEEK = { type: 'seek', monster: 'pet' };

test('a Seek finds a rival for each success, at most 4', () => {
  const { finds } = scene({ ann: { rank: 6, skills: { urban: 7, country: 3, training: 5 } } }).play(
    'ann',
    SEEK,
    6,
    ...[1, 2, 4, 6].flatMap(rivalDice),
  ).game.turns.ann;
  expect(finds.map(({ rival }) => rival.rank)).toEqual([7, 8, 10, 10]);
});

test('there is no Seek in a city whose pennant you hold', () => {
  expect(scene({ ann: { pennants: [0] } }).refusal('ann', SEEK)).toBe('holdsPennant');
});
