import { expect, test } from 'vitest';
import { recent } from './recent.ts';

test('a full cache forgets the value that has gone unused longest', () => {
  const cached = recent(2);
  const made = [];
  for (const key of 'abacab') cached(key, () => made.push(key));
  expect(made.join('')).toBe('abcb');
});
