import { expect, test } from 'vitest';
import { chanceOf, checkFor } from './check.ts';
import { frontier, legamon, SMALL_ALMANAC } from './testing/frontier.ts';

const check = (tag, ann = {}, extra = []) => checkFor(SMALL_ALMANAC, frontier({ ann }).trainer(), tag, extra);
const minnow = (sketch = {}) => legamon({ id: 'fish', species: 'minnow', ...sketch });

test('a skill check succeeds 1 time in 6', () => expect(chanceOf(check('swim'))).toBeCloseTo(1 / 6));

test.each([
  ['a helping legamon gives +1', 'swim', { team: [minnow(), minnow()] }, { why: 'legamon', amount: 1, name: 'Minnow' }],
  ['a relevant move gives +1', 'climb', { team: [legamon({ moves: ['scramble'] })] }, { why: 'move', amount: 1 }],
  ['a fitting item gives +1', 'climb', { pack: { rope: 1, headband: 1 } }, { why: 'item', amount: 1, name: 'Rope' }],
  [
    'a held item gives +1',
    'climb',
    { team: [legamon({ held: 'headband' })] },
    { why: 'item', amount: 1, name: 'Headband' },
  ],
  ['a drilled legamon gives +1', 'dig', { drills: { pet: 'dig' } }, { why: 'legamon', amount: 1, name: 'Pup' }],
  ['the Knack gives +2', 'mend', {}, { why: 'knack', amount: 2, name: 'Tinker' }],
])('%s, once', (_, tag, ann, bonus) => {
  expect(check(tag, ann)).toMatchObject({ bonuses: [bonus], target: 1 + bonus.amount });
});

test('a fainted legamon and a forgotten move are no help', () => {
  expect(check('swim', { team: [minnow({ hp: 0 })] }).bonuses).toEqual([]);
  expect(check('climb', { team: [legamon({ moves: ['scramble'], forgotten: ['scramble'] })] }).bonuses).toEqual([]);
});

test('a 6 always fails, and a 1 always passes', () => {
  expect(check('mend', { pack: { rope: 1 } }, [{ why: 'repel', amount: 2 }]).target).toBe(5);
  expect(check('swim', { restless: 1 }).target).toBe(1);
});

test('Running Shoes roll twice to run, and keep the better', () => {
  const running = check('run', { pack: { runningShoes: 1 } });
  expect(chanceOf(running)).toBeCloseTo(11 / 36);
  frontier({ ann: {} }).do((move) => expect(move.check(running).passed).toBe(true), [6, 1]);
});
