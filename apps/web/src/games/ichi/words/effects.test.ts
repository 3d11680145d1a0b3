import { expect, test } from 'vitest';
import { wordEffects } from './effects.ts';

test('a move that goes both first and last is said to do neither', () => {
  const slow = [{ is: 'last' }, { is: 'once' }];
  expect(wordEffects(slow, 'metal')).toBe('Goes last; once a battle');
  expect(wordEffects([...slow, { is: 'first' }], 'metal')).toBe('Once a battle');
});
