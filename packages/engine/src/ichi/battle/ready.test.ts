import { expect, test } from 'vitest';
import { frontier, legamon } from '../testing/frontier.ts';
import { skirmish } from './testing/skirmish.ts';

const moves = ['tackle', 'ember', 'splash', 'lash', 'roar', 'sting'];
const ready = (move: string, instead: string) => ({ type: 'readyMove', legamon: 'pet', move, instead }) as const;

test('a move in reserve changes places with one that is ready, for no action', () => {
  const table = frontier({ ann: { team: [legamon({ moves })] } }).play('ann', ready('sting', 'ember'));
  expect(table.trainer()).toMatchObject({
    team: [{ moves: ['tackle', 'sting', 'splash', 'lash', 'roar', 'ember'] }],
    took: { major: false, minor: false },
  });
  expect([ready('lash', 'tackle'), ready('roar', 'ember')].map((each) => table.refusal('ann', each))).toEqual([
    'outOfRange',
    'outOfRange',
  ]);
});

test('not in the middle of a battle', () => {
  expect(skirmish({ mine: { moves } }).refusal('ann', ready('sting', 'ember'))).toBe('notNow');
});
