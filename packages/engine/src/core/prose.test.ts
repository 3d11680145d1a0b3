import { expect, test } from 'vitest';
import { gistOf, mentionsIn, tidyProse } from './prose.ts';

test.each(['\n', '\r\n', '\r', '\u2028'])('lines that end in %j are kept, and tidied one by one', (end) => {
  const typed = ['', ' Dear  Bo,\u202e ', '', ' \u200b', '', '- rope', '\t- long\0', ''].join(end);
  expect(tidyProse(typed)).toBe('Dear Bo,\n\n- rope\n    - long');
});

test('a gist is one line without marks, cut between characters', () => {
  expect(gistOf('# Flood\n\n> The **ford** is *out*.\n- 2 * 3')).toBe('Flood The ford is out. 2 * 3');
  expect(gistOf('🐉'.repeat(9), 4)).toBe('🐉🐉🐉…');
});

test.each([
  ['@ann, and (@BO)', ['Ann', 'Bo']],
  ['@Ann Marie?', ['Ann Marie']],
  ['@Annie, bo@ann.example, @ Bo', []],
  ['ねえ＠ゆきさん', ['ゆき']],
])('%s mentions %j', (text, names) => {
  expect(mentionsIn(text, ['Ann', 'Ann Marie', 'Bo', 'ゆき', '']).map(({ name }) => name)).toEqual(names);
});
