import { wordlist } from '@scure/bip39/wordlists/english';
import { expect, test } from 'vitest';
import { newPhrase, readPhrase } from './phrase.ts';

const phrase = 'apple act zoo abandon kitten coffee';

test.each([
  '  APPLE   Act\tzoo\r\nabandon\nkitten coffee\n',
  'apple-act-zoo-abandon-kitten-coffee',
  '“Apple, act; zoo. abandon/kitten_coffee”',
  '1. apple 2. act 3. zoo 4) abandon 5kitten 6coffee',
  'ａｐｐｌｅ　act\u00a0zoo\u200babandon kit\u00adten cóffee',
  'appl act zoo aband kittens coffe',
])('a phrase is read as people type it: %j', (typed) => {
  expect(readPhrase(typed)).toEqual({ phrase });
});

test.each([
  ['', /6 words, and this has 0/],
  ['apple act zoo', /6 words, and this has 3/],
  [`${phrase} zoo`, /this has 7/],
  ['apple act zoo abandon kitten kaffee', /“kaffee”/],
  ['apple act zoo abandon kitten 咖啡', /“咖啡”/],
])('%j is refused with its cause', (typed, cause) => {
  expect(readPhrase(typed)).toEqual({ problem: expect.stringMatching(cause) });
});

test('every word of the list is read as itself', () => {
  const phrases = wordlist.map((word) => Array(6).fill(word).join(' '));
  expect(phrases.map((each) => readPhrase(each).phrase)).toEqual(phrases);
});

test('a phrase is drawn from at least 2^64', () => {
  expect(newPhrase().split(' ').length * Math.log2(new Set(wordlist).size)).toBeGreaterThanOrEqual(64);
  expect(new Set(Array.from({ length: 100 }, newPhrase)).size).toBe(100);
});
