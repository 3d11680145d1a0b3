import { expect, test } from 'vitest';
import { fitsIn, tidy } from './text.ts';

test.each([
  ['stray spaces and line breaks', '  a \n\t b\u0000 ', 'a b'],
  ['direction overrides', 'a\u202eb\u200b\u2066', 'ab'],
  ['a lone surrogate', 'a\ud800', 'a\ufffd'],
  ['a decomposed letter', 'e\u0301', 'é'],
  ['a letter split from its accent by a hidden character', 'e\u200b\u0301', 'é'],
])('tidying mends %s', (_, text, tidied) => expect(tidy(text)).toBe(tidied));

test('a joined emoji is one character, but a pile of accents is not', () => {
  expect(fitsIn(tidy('👨‍👩‍👧‍👦👨‍👩‍👧‍👦'), 2)).toBe(true);
  expect(fitsIn('abc', 2)).toBe(false);
  expect(fitsIn(`a${'\u0301'.repeat(100)}`, 2)).toBe(false);
});
