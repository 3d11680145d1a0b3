import { expect, test } from 'vitest';
import { readCode, spokenCode } from './code.ts';

test.each([
  'CFH234',
  spokenCode('CFH234'),
  ' cfh-234.\n',
  '“c f h – 2 3 4”',
  'ＣＦＨ２３４',
  'CFH\u00a0234\u200e',
  'https://example.org/play/g/cfh234?from=chat#top',
  'Join me: example.org/g/CFH234/replay',
])('%j is read as the code', (typed) => {
  expect(readCode(typed)).toEqual({ code: 'CFH234' });
});

test('what is wrong with a code is named', () => {
  expect(readCode('cfo 234')).toEqual({ problem: 'character', character: 'O' });
  expect(readCode('CFH 23')).toEqual({ problem: 'length', length: 5 });
});
