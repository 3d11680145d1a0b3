import { expect, test } from 'vitest';
import { fitsIn, sameName, tidy } from './text.ts';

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

test.each(['\u2800', '\u3164 \uffa0', '\u200d\u2060', '\ufe0f', '\u00ad', '\u0301'])(
  'text in which nothing can be seen is empty: %j',
  (text) => expect(tidy(text)).toBe(''),
);

test.each([
  ['Ada', 'ＡＤＡ'],
  ['Ada', 'A\u200dda\u2800'],
  ['Ada Lee', 'ada\u3164lee'],
  ['Strauß', 'STRAUSS'],
])('%s and %j are the same name', (one, other) => expect(sameName(one, other)).toBe(true));

test('an accent makes another name', () => expect(sameName('Zoe', 'Zoë')).toBe(false));
