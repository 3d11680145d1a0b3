import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween } from './change.ts';
import { patched } from './patch.ts';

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

const post = (id) => ({ id, text: `${id} `.repeat(400) });
const posts = (...ids) => ({ posts: ids.map(post) });

test.each([
  ['last', posts(1, 2, 3, 4), posts(2, 3, 4, 5), ['remove /posts/0', 'add /posts/3']],
  ['first', posts(4, 3, 2, 1), posts(5, 4, 3, 2), ['add /posts/0', 'remove /posts/4']],
  ['first, from the end', posts(1, 2, 3, 4), posts(4, 1, 2, 3), ['add /posts/0', 'remove /posts/4']],
])('a full list that gains an item %s stores that item alone, though the others are copies', (_, was, is, made) => {
  expect(changeBetween(was, is).map(({ op, path }) => `${op} ${path}`)).toEqual(made);
});

test('a change leads from any list of long items to any other, with repeats and edits among them', () => {
  const item = fc.tuple(fc.nat(6), fc.nat(1)).map(([id, likes]) => ({ ...post(id), likes }));
  const lists = fc.record({ posts: fc.array(item, { maxLength: 9 }) });
  const leads = fc.property(lists, lists, (before, after) => {
    expect(patched(before, changeBetween(before, after))).toEqual(after);
  });
  fc.assert(leads, { seed: 1, numRuns: 1000 });
});
