import { expect, test } from 'vitest';
import { named, percent } from '../../../ui/text.ts';
import { explainPool } from './terms.ts';

test('a pool is explained part by part', () => {
  expect(explainPool({ attacking: 7, stunning: -2, type: 1, advantage: 2 })).toBe(
    '7d Attacking −2 Stunning +1 Type +2 Advantage',
  );
});

test('a chance is never rounded to certainty', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('only a right-to-left name is isolated in a sentence', () => {
  expect(['Ada', '李', 'ليلى'].map(named)).toEqual(['Ada', '李', '\u2068ليلى\u2069']);
});
