import { Encoder, Reflection } from '@colyseus/schema';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { constant, dictionary, flag, inline, list, nullable, number, optional, record, text } from './mirror.ts';
import { ReadCache } from './read-cache.ts';

Encoder.BUFFER_SIZE = 2 ** 19;

const item = record('Item', { name: text, scores: list(number), worn: optional(flag) });
const shelf = record('Shelf', {
  items: list(item),
  owners: dictionary(item),
  people: dictionary(text),
  top: nullable(item),
  held: nullable(inline(record('Held', { spare: optional(inline(item)), item: inline(item) }))),
  tags: nullable(list(text)),
  rules: constant(),
});
const EMPTY = { items: [], owners: {}, people: {}, top: null, held: null, tags: null, rules: {} };

// The library's decoder reports what it cannot follow, and carries on.
beforeEach(() => {
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation((why) => expect.fail(why));
});
afterEach(() => vi.restoreAllMocks());

/** A server's state, and the clients that have joined it. */
function roomOf(first) {
  const encoder = new Encoder(shelf.write(first));
  const clients = [];
  let shown = first;
  encoder.discardChanges();
  return {
    clients,
    join() {
      const decoder = Reflection.decode(Reflection.encode(encoder));
      const cache = new ReadCache();
      decoder.triggerChanges = (changes) => {
        for (const { ref } of changes) cache.invalidate(ref);
      };
      decoder.decode(encoder.encodeAll());
      clients.push({ decoder, read: () => shelf.read(decoder.state, cache) });
      return clients.at(-1);
    },
    /** Returns the size of the patch. */
    show(view) {
      shelf.write(view, shown, encoder.state);
      shown = view;
      const patch = encoder.encode();
      for (const { decoder } of clients) decoder.decode(patch);
      encoder.discardChanges();
      return patch.length;
    },
  };
}

/** Sends each value as a patch, to everyone who joined after any earlier one. */
function expectInStep([first, ...rest]) {
  const room = roomOf(first);
  expect(room.join().read()).toEqual(first);
  for (const value of rest) {
    room.show(value);
    const newcomer = room.join();
    for (const { decoder, read } of room.clients) {
      expect(read()).toEqual(value);
      expect(decoder.root.refs.size, 'records and maps that it has not let go of').toBe(
        newcomer.decoder.root.refs.size,
      );
    }
  }
}

test('lists, maps and absent records stay in step however they grow, shrink and shift', () => {
  const name = fc.string({ unit: 'grapheme', maxLength: 4 });
  const key = fc.constantFrom('a', 'b', '7', 'toString', '~a', 'é');
  const scores = fc.array(fc.maxSafeInteger(), { maxLength: 4 });
  const fresh = fc.record({ name, scores, worn: fc.boolean() }, { requiredKeys: ['name', 'scores'] });
  // A view shares what a move left alone with the one before, and may hold one thing in two places.
  const items = fc.oneof(fresh, fc.constantFrom({ name: 'kept', scores: [1] }, { name: 'also', scores: [] }));
  const shelves = fc.record({
    items: fc.array(items, { maxLength: 5 }),
    owners: fc.dictionary(key, items),
    people: fc.dictionary(key, name),
    top: fc.option(items, { freq: 2 }),
    held: fc.option(fc.record({ item: items, spare: items }, { requiredKeys: ['item'] }), { freq: 2 }),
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
  const room = roomOf(view);
  const copy = structuredClone(view);
  expect(room.show(copy)).toBe(0);
  expect(room.show({ ...copy, items: [{ ...copy.items[0], scores: [1, 3] }] })).toBeLessThan(8);
});

test('what a patch leaves alone is read as the same object, and what was read before it is not changed', () => {
  const view = { ...EMPTY, items: ['kept', 'changed'].map((name) => ({ name, scores: [1] })) };
  const room = roomOf(view);
  const client = room.join();
  const before = client.read();
  room.show({ ...view, items: [view.items[0], { name: 'renamed', scores: [1] }] });
  const after = client.read();
  expect([before, after.items[1].name]).toEqual([view, 'renamed']);
  for (const part of [
    (read) => read.items[0],
    (read) => read.items[1].scores,
    (read) => read.owners,
    (read) => read.rules,
  ])
    expect(part(after)).toBe(part(before));
});

test('a lone surrogate does not corrupt what follows it', () => {
  const room = roomOf(EMPTY);
  const client = room.join();
  room.show({ ...EMPTY, people: { a: 'x\ud83d', b: 'next' } });
  expect(client.read().people).toEqual({ a: 'x\ufffd', b: 'next' });
});
