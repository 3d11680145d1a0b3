import { expect, test } from 'vitest';
import { explainCheck } from './terms.ts';

test('a check says why, when its helpers add up to more than its chance', () => {
  const helped = (amount) => ({ tag: 'lore', target: 5, bonuses: [{ why: 'knack', name: 'Bookworm', amount }] });
  expect(explainCheck(helped(4))).toBe('Lore 5 in 6: +4 for the Bookworm Knack');
  expect(explainCheck(helped(5))).toBe('Lore 5 in 6 (a 6 always fails): +5 for the Bookworm Knack');
});
