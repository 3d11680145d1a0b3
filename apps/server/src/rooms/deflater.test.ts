import { Inflater, RECENT_BYTES } from '@monster-trainer/protocol/table';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Deflater } from './deflater.ts';

const phrase = fc.oneof(fc.constantFrom('{"type":"attacked"}', 'Бо 🐉'), fc.string({ unit: 'grapheme' }));
const message = fc.record({
  text: fc.tuple(fc.array(phrase), fc.constantFrom(1, 40, 900)).map(([parts, times]) => parts.join().repeat(times)),
  type: fc.constantFrom('moved', 'secret', 'welcome'),
  arrival: fc.boolean(),
});

test('messages of any length come out as they went in, though the table’s stream begins again', () => {
  const roundTrip = fc.property(fc.array(message, { maxLength: 20, size: 'max' }), (messages) => {
    const [own, inflater] = [new Deflater(), new Inflater()];
    let table = new Deflater();
    for (const { text, type, arrival } of messages) {
      if (arrival) table = new Deflater();
      const json = JSON.stringify(text);
      expect(inflater.textOf(type, (type === 'moved' ? table : own).deflate(json))).toBe(json);
    }
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 40 });
});

test('a message that repeats a recent one takes a few bytes, until that one has been forgotten', () => {
  const deflater = new Deflater();
  const json = JSON.stringify(fc.sample(fc.nat(), { seed: 1, numRuns: 40 }));
  const first = deflater.deflate(json).length;
  expect(deflater.deflate(json).length).toBeLessThan(first / 10);
  deflater.deflate(' '.repeat(RECENT_BYTES));
  expect(deflater.deflate(json).length).toBeGreaterThan(first / 2);
});
