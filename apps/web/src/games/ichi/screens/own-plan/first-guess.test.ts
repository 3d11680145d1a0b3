import { expect, test } from 'vitest';
import { firstGuess } from './first-guess.ts';

const listed = (tag, free = true) => ({ label: '', tag, free, pass: [], fail: [] });
const scene = { at: 'trail', listed: [listed('mend', false), listed(null), listed('climb'), listed('swim')] };

test.each([
  ['I WADE across, holding the pack overhead.', { tag: 'swim', listed: 3 }],
  ['We dig a tunnel under it.', { tag: 'dig', listed: 2 }],
  ['橋を架ける', { tag: 'mend', listed: 2 }],
])('in a scene, “%s” starts with its own skill, and an outcome that has no price', (plan, guess) => {
  expect(firstGuess(plan, scene)).toEqual(guess);
});

test('in town, the outcome is the one that the plan hopes for', () => {
  const month = { at: 'minor', listed: [listed(null), listed(null), listed(null), listed(null)] };
  expect(firstGuess('I hide in the saloon and eavesdrop.', month)).toEqual({ tag: 'sneak', listed: 3 });
});
