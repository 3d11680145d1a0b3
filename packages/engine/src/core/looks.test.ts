import { expect, test } from 'vitest';
import { CHOSEN_FACES, chosenParts, FACE_PARTS, faceField, faceFrom, faceOf, LAST_FACE } from './faces.ts';
import { FIELDS } from './fields.ts';
import { knownParts, lookParts } from './looks.ts';

const FIRST = Object.fromEntries(Object.entries(FACE_PARTS).map(([part, [value]]) => [part, value]));

test('the parser of parts takes those that it knows, and refuses any other part or value', () => {
  const parts = { body: 'hound', wings: 'leathery', coat: 'jet-black' };
  expect(lookParts(FIELDS).parse(parts)).toEqual(parts);
  for (const bad of [{ body: 'toaster' }, { halo: 'gold' }, { coat: 7 }, 'hound', null])
    expect(lookParts(FIELDS).safeParse(bad).success).toBe(false);
});

test('what no parser has seen loses only the parts that cannot be drawn', () => {
  expect(knownParts({ body: 'constructor', tail: 'none', halo: 'gold', coat: undefined })).toStrictEqual({
    tail: 'none',
  });
});

test('every value of every part of a face comes back from its number', () => {
  for (const [part, values] of Object.entries(FACE_PARTS))
    for (const value of values) {
      const parts = { ...FIRST, [part]: value };
      expect(chosenParts(faceField(FIELDS).parse(faceFrom(parts)))).toEqual(parts);
    }
});

test('a stored face keeps its meaning', () => {
  expect(faceFrom(FIRST)).toBe(CHOSEN_FACES);
  expect(Object.values(chosenParts(92859563651605)).join(' ')).toBe(
    'deep curly straight blond crown lashes arched laugh eyepatch full black yellow scarf',
  );
});

test('any number that parses is a face, and somebody with none gets one from their name', () => {
  expect(chosenParts(999_999)).toBeNull();
  expect(Object.values(chosenParts(LAST_FACE))).not.toContain(undefined);
  for (const bad of [-1, 0.5, LAST_FACE + 1, '7']) expect(faceField(FIELDS).safeParse(bad).success).toBe(false);
  expect(faceOf({ name: 'Widget' })).not.toBe(faceOf({ name: 'Gizmo' }));
  expect(faceOf({ name: 'Widget', face: 0 })).toBe(0);
});
