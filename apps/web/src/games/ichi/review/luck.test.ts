import { expect, test } from 'vitest';
import { luckOf } from './luck.ts';

const check = (target, passed) => ({ target, passed, advantage: false });

test('luck weighs each of a trainer’s own checks by its chance', () => {
  const events = [
    { type: 'checked', seat: 'ann', check: check(3, true) },
    { type: 'approached', seat: 'ann', check: null },
    { type: 'befriending', seat: 'ann', checks: [check(3, true), check(3, true), check(3, false)] },
    { type: 'checked', seat: 'bob', check: check(1, true) },
  ];
  expect(luckOf(events, 'ann')).toEqual({ checks: 4, passed: 3, expected: 2, sigmas: 1 });
  expect(luckOf(events, 'cy')).toEqual({ checks: 0, passed: 0, expected: 0, sigmas: 0 });
});
