import { expect, test } from 'vitest';
import { markdownOf } from '../report.ts';
import { ratios, verdict } from './verdict.ts';

test.each([
  [[3.2, 3, 4], 'at least', '| at least 3× | 3.2× | 3 to 4 | met |'],
  [[3.2, 2.9, 4], 'at least', '| at least 3× | 3.2× | 2.9 to 4 | inside the noise |'],
  [[3.2, 3.1, 4], 'at most', '| at most 3× | 3.2× | 3.1 to 4 | **missed** |'],
])('repeats of %j against %s 3', (samples, bound, row) => {
  expect(markdownOf({ figures: {}, table: [['']], verdicts: [verdict('Speed', samples, bound, 3)] })).toContain(row);
});

test('a verdict needs a measurement', () => {
  expect(() => verdict('Speed', [], 'at least', 3)).toThrow('Nothing was measured');
});

test('a ratio compares turns of the same round', () => {
  expect(ratios([{ ms: 2 }, { ms: 30 }], [{ ms: 1 }, { ms: 10 }], ({ ms }) => ms)).toEqual([2, 3]);
});
