import { expect, test } from 'vitest';
import { explainPool } from './terms.ts';

test('a pool is explained part by part', () => {
  expect(explainPool({ attacking: 7, stunning: -2, type: 1, advantage: 2 })).toBe(
    '7d Attacking −2 Stunning +1 Type +2 Advantage',
  );
});
