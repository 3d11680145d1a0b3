import { expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

const train = (coins) => scene({ ann: { coins }, bob: {} }).play('ann', { type: 'train', monster: 'pet' }, 4);

test('Train gives 2 marks and one for each success, then sells up to 4 more at a coin each', () => {
  expect(train(5).play('ann', { type: 'buyMarks', marks: 4 }).trainer()).toMatchObject({
    coins: 1,
    team: [{ marks: 10 }],
  });
  expect(train(5).refusal('ann', { type: 'buyMarks', marks: 5 })).toBe('notNow');
  expect(train(1).refusal('ann', { type: 'buyMarks', marks: 2 })).toBe('needsCoins');
});

test('with no coins the turn ends after the roll', () => expect(train(0).waiting).toEqual(['bob']));
