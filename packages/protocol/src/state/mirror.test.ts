import { type Decoder, Encoder, Reflection } from '@colyseus/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dictionary, list, nullable, number, record, text } from './mirror.ts';

const item = record('Item', { name: text, scores: list(number) });
const shelf = record('Shelf', { items: list(item), people: dictionary(text), top: nullable(item) });

/** A decoder that joins now, as a client does. */
function join(encoder) {
  const decoder: Decoder = Reflection.decode(Reflection.encode(encoder));
  decoder.decode(Buffer.from(encoder.encodeAll()));
  return decoder;
}

/** Sends each value as a patch, to everyone who joined after any earlier one. */
function expectInStep([first, ...rest]) {
  const state = shelf.write(undefined, first, undefined);
  const encoder = new Encoder(state);
  encoder.discardChanges();
  const decoders = [join(encoder)];
  let before = first;
  for (const value of rest) {
    shelf.write(state, value, before);
    before = value;
    const patch = Buffer.from(encoder.encode());
    encoder.discardChanges();
    for (const decoder of decoders) decoder.decode(patch);
    decoders.push(join(encoder));
    for (const decoder of decoders) expect(shelf.read(decoder.state)).toEqual(value);
  }
}

test('lists, maps and absent records stay in step however they grow, shrink and shift', () => {
  const name = fc.string({ unit: 'grapheme', maxLength: 4 });
  const items = fc.record({ name, scores: fc.array(fc.maxSafeInteger(), { maxLength: 4 }) });
  const shelves = fc.record({
    items: fc.array(items, { maxLength: 5 }),
    people: fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd'), name),
    top: fc.option(items, { freq: 2 }),
  });
  fc.assert(fc.property(fc.array(shelves, { minLength: 2, maxLength: 8 }), expectInStep), { seed: 1, numRuns: 150 });
});

test('text of every length round the sizes where its encoding changes arrives whole', () => {
  const lengths = [31, 32, 254, 255, 256, 257];
  expectInStep(lengths.map((length) => ({ items: [], people: { a: 'x'.repeat(length), b: 'after' }, top: null })));
});
