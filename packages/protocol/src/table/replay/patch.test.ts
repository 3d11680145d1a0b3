import fc from 'fast-check';
import jsonpatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { patched } from './patch.ts';

const KEYS = ['a', 'b', '0', '1', '-', 'a/b', '~', '~1', ''];
const { part } = fc.letrec((tie) => ({
  part: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 'text'),
    fc.array(tie('part'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie('part'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

test('a change gives what the library gives, and alters neither the original nor itself', () => {
  fc.assert(
    fc.property(fc.array(part, { minLength: 2, maxLength: 4 }), (parts) => {
      const [before, ...later] = parts.map((each) => ({ each }));
      const change = later.flatMap((next, at) => jsonpatch.compare(later[at - 1] ?? before, next));
      const given = structuredClone([before, change]);
      expect(patched(before, change)).toEqual(jsonpatch.applyPatch(...structuredClone(given), true).newDocument);
      expect([before, change]).toEqual(given);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('what a change leaves alone is the same object, even when it moves along a list', () => {
  const before = { list: [{ a: 1 }, { a: 2 }, { a: 3 }], other: {} };
  const after = patched(before, [
    { op: 'remove', path: '/list/0' },
    { op: 'replace', path: '/list/0/a', value: 4 },
    { op: 'add', path: '/list/-', value: 5 },
  ]);
  expect([after.list, before.list[1]]).toEqual([[{ a: 4 }, { a: 3 }, 5], { a: 2 }]);
  expect(after.list[1]).toBe(before.list[2]);
  expect(after.other).toBe(before.other);
});

test.each([
  { op: 'replace', path: '/missing', value: 1 },
  { op: 'replace', path: '/toString', value: 1 },
  { op: 'remove', path: '/missing' },
  { op: 'add', path: '/missing/a', value: 1 },
  { op: 'add', path: '/list/0/a', value: 1 },
  { op: 'add', path: '/list/2', value: 1 },
  { op: 'replace', path: '/list/1', value: 1 },
  { op: 'remove', path: '/list/-' },
  { op: 'replace', path: '/list/length', value: 0 },
  { op: 'add', path: '/__proto__', value: {} },
  { op: 'add', path: '/constructor/prototype/a', value: 1 },
  { op: 'add', path: '/a' },
  { op: 'add', path: '', value: {} },
  { op: 'test', path: '/list/0', value: 0 },
])('$op at "$path" does not fit, and throws', (operation) => {
  expect(() => patched({ list: [0] }, [operation])).toThrow(/nothing at|Cannot/);
});
