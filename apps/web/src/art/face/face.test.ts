import { createHash } from 'node:crypto';
import { FACE_PARTS, faceFrom } from '@monster-trainer/engine/core';
import { expect, test } from 'vitest';
import { faceParts, faceSvg } from './index.ts';
import { faceFromWords } from './words.ts';

test('a seed has the parts that it had when faces were only seeds', () => {
  const faces = Array.from({ length: 300 }, (_, seed) => faceParts(seed));
  expect(createHash('sha256').update(JSON.stringify(faces)).digest('hex')).toBe(
    '73d41473b597de41be7776ae9f5fa7d390ff6baa2a9d804f93f24b6f960caaff',
  );
});

test.each(Object.entries(FACE_PARTS))('every %s is drawn, and unlike the others', (part, values) => {
  const pictures = values.map((value) => faceSvg(faceFrom({ ...faceParts(1), hat: 'none', [part]: value })));
  expect(new Set(pictures).size).toBe(values.length);
  expect(pictures.join()).not.toMatch(/NaN|undefined|false/);
});

test.each([
  [
    'A woman with curly RED hair, dark skin, glasses and a green coat',
    { hair: 'curly', hairColour: 'red', skin: 'deep', extra: 'glasses', coat: 'green' },
  ],
  ['a grumpy pirate with a long black beard', { hat: 'pirate', beard: 'long', hairColour: 'black', mouth: 'frown' }],
  ['blue-haired, freckles, dressed in yellow', { hairColour: 'blue', extra: 'freckles', coat: 'yellow' }],
  ['a wizard with no beard and no hat', { beard: 'none', hat: 'none' }],
  ['bald man in a purple top hat', { fringe: 'bald', hat: 'topHat', trim: 'purple' }],
])('%s', (text, parts) => {
  expect(faceFromWords(text)).toMatchObject(parts);
});

test('words that are in no table leave a face alone', () => {
  expect(faceFromWords('Raised on a hill, constructor')).toEqual({});
});
