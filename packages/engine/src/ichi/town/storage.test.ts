import { expect, test } from 'vitest';
import { frontier } from '../testing/frontier.ts';

test('spare items wait in storage, and come back as far as the pack has room', () => {
  const table = frontier({ ann: { pack: { aloe: 10 }, stored: { rope: 3 } } });
  const fetch = (count) => ({ type: 'fetch', thing: 'rope', count }) as const;
  expect(table.refusal('ann', fetch(1))).toBe('packFull');
  table.play('ann', { type: 'store', thing: 'aloe', count: 2 });
  expect(table.refusal('ann', fetch(3))).toBe('outOfRange');
  const { pack, stored } = table.play('ann', fetch(2)).trainer();
  expect([pack, stored]).toEqual([
    { aloe: 8, rope: 2 },
    { aloe: 2, rope: 1 },
  ]);
});
