import { Reflection } from '@colyseus/schema';
import { mirrors } from '@monster-trainer/protocol';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { handshakeOf, ViewEncoder } from './encoder.ts';

const { constant, dictionary, flag, list, nullable, number, optional, record, text } = mirrors;

const item = record('Item', { name: text, scores: list(number), worn: optional(flag) });
const shelf = record('Shelf', {
  items: list(item),
  owners: dictionary(item),
  people: dictionary(text),
  top: nullable(item),
  tags: nullable(list(text)),
  rules: constant(),
});
const EMPTY = { items: [], owners: {}, people: {}, top: null, tags: null, rules: {} };

// The library's decoder reports what it cannot follow, and carries on.
beforeEach(() => {
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation((why) => expect.fail(why));
});
afterEach(() => vi.restoreAllMocks());

/** A decoder that joins now, as a client does. */
function join(encoder) {
  const decoder = Reflection.decode(handshakeOf(shelf));
  decoder.decode(encoder.whole());
  return decoder;
}

/** Sends each value as a patch, to everyone who joined after any earlier one. */
function expectInStep([first, ...rest]) {
  const encoder = new ViewEncoder(shelf, first);
  const decoders = [join(encoder)];
  for (const value of rest) {
    const patch = encoder.patch(value);
    if (patch) for (const decoder of decoders) decoder.decode(patch);
    const newcomer = join(encoder);
    decoders.push(newcomer);
    for (const decoder of decoders) {
      expect(shelf.read(decoder.state)).toEqual(value);
      expect(decoder.root.refs.size, 'records and maps that it has not let go of').toBe(newcomer.root.refs.size);
    }
  }
}

test('lists, maps and absent records stay in step however they grow, shrink and shift', () => {
  const name = fc.string({ unit: 'grapheme', maxLength: 4 });
  const key = fc.constantFrom('a', 'b', '7', 'toString', 'é');
  const scores = fc.array(fc.maxSafeInteger(), { maxLength: 4 });
  const fresh = fc.record({ name, scores, worn: fc.boolean() }, { requiredKeys: ['name', 'scores'] });
  // A view shares what a move left alone with the one before, and may hold one thing in two places.
  const items = fc.oneof(fresh, fc.constantFrom({ name: 'kept', scores: [1] }, { name: 'also', scores: [] }));
  const shelves = fc.record({
    items: fc.array(items, { maxLength: 5 }),
    owners: fc.dictionary(key, items),
    people: fc.dictionary(key, name),
    top: fc.option(items, { freq: 2 }),
    tags: fc.option(fc.array(name, { maxLength: 2 }), { freq: 2 }),
    rules: fc.record({ share: fc.constantFrom(0.1, 1 / 3) }),
  });
  fc.assert(fc.property(fc.array(shelves, { minLength: 2, maxLength: 8 }), expectInStep), { seed: 1, numRuns: 150 });
});

test('text of every length round the sizes where its encoding changes arrives whole', () => {
  const lengths = [31, 32, 254, 255, 256, 257, 65_535, 65_536, 300_000];
  expectInStep(lengths.map((length) => ({ ...EMPTY, people: { a: 'x'.repeat(length), b: `${length}` } })));
});

test('a view of more records than one byte can number arrives whole', () => {
  const items = (length) => Array.from({ length }, (_, at) => ({ name: `${length}`, scores: [at] }));
  expectInStep([300, 10, 600].map((length) => ({ ...EMPTY, items: items(length) })));
});

test('an equal view makes no patch, and a small change a small one', () => {
  const view = { ...EMPTY, items: [{ name: 'x'.repeat(100), scores: [1, 2] }], rules: { long: 'y'.repeat(100) } };
  const encoder = new ViewEncoder(shelf, view);
  const copy = structuredClone(view);
  expect(encoder.patch(copy, 15)).toBeNull();
  expect(encoder.patch({ ...copy, items: [{ ...copy.items[0], scores: [1, 3] }] }).length).toBeLessThan(8);
});

test('a patch is not changed by the next, for which a slow reader’s socket may still be waiting', () => {
  const encoder = new ViewEncoder(shelf, EMPTY);
  const patch = encoder.patch({ ...EMPTY, people: { a: 'first' } });
  const copy = [...patch];
  encoder.patch({ ...EMPTY, people: { b: 'second' } });
  expect([...patch]).toEqual(copy);
});
