import { patched } from '@monster-trainer/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween } from './change.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));

test('a stored change leads from any table to any other', () => {
  const key = fc.constantFrom('a', 'b', '0', '', 'x/y', '~1', 'toString');
  const shared = fc.constantFrom({ a: 1 }, [1, 2], {}, null, undefined, 0, 1, 'a');
  const { fields } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, shared, fc.array(tie('value'), { maxLength: 4 }), tie('fields')),
    fields: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  }));
  const leads = fc.property(fields, fields, (before, after) => {
    expect(patched(stored(before), stored(changeBetween(before, after)))).toEqual(stored(after));
  });
  fc.assert(leads, { seed: 1, numRuns: 2000 });
});

test('taking an item out of a list, or putting one in, leaves the others alone', () => {
  const [a, b, c] = [{ id: 1 }, { id: 2 }, { id: 3 }];
  expect(changeBetween({ team: [a, b, c] }, { team: [b, c] })).toEqual([{ op: 'remove', path: '/team/0' }]);
  expect(changeBetween({ team: [a, c] }, { team: [a, b, c] })).toEqual([{ op: 'add', path: '/team/1', value: b }]);
});
