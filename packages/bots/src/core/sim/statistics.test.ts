import { expect, test } from 'vitest';
import { rateOf, ratesBy } from './statistics.ts';

test("a rate comes with Wilson's 95% interval, which never leaves 0 to 1", () => {
  expect(rateOf(50, 100)).toEqual({ rate: 0.5, low: 0.4038, high: 0.5962, of: 100 });
  expect(rateOf(0, 10)).toEqual({ rate: 0, low: 0, high: 0.2775, of: 10 });
  expect(rateOf(10, 10).high).toBe(1);
});

test('each group has its own rate', () => {
  const rates = ratesBy(
    [1, 2, 3, 5],
    (n) => (n % 2 ? 'odd' : 'even'),
    (n) => (n > 2 ? 1 : 0),
  );
  expect(rates).toMatchObject({ even: { rate: 0, of: 1 }, odd: { rate: 0.6667, of: 3 } });
});
