import { expect, test } from 'vitest';
import { scene, WILDERNESS, wildDice } from '../testing/scene.ts';

const hunt = (...dice) =>
  scene({ ann: { place: WILDERNESS, skills: { urban: 3, country: 7, training: 5 } }, bob: {} }).play(
    'ann',
    { type: 'hunt', monster: 'pet' },
    ...dice,
  );

test('a Hunt finds a wild Monster for each success, at most 4', () => {
  expect(hunt(2, ...wildDice(2), ...wildDice(5)).game.turns.ann.finds).toMatchObject([
    { monster: { base: 2 } },
    { monster: { base: 5 } },
  ]);
  expect(hunt(7, ...[1, 2, 3, 4].flatMap(wildDice)).game.turns.ann.finds).toHaveLength(4);
});

test('a Hunt that finds nothing ends the turn', () => expect(hunt(0).waiting).toEqual(['bob']));
