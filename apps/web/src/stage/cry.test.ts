import { LOOK_PARTS, OWN_BODIES } from '@monster-trainer/engine/core';
import { expect, test } from 'vitest';
import { genesOf, withParts } from '../art/creature/genes.ts';
import { cryOf } from './cry.ts';
import { RATE } from './synthesis.ts';

const crier = (parts = {}, age = 0.5) => ({ genes: withParts(genesOf('stealthy', 1), 'stealthy', parts), age });
const loudnessOf = (samples) => Math.sqrt(samples.reduce((sum, one) => sum + one * one, 0) / samples.length);

/** A rough measure of how high a sound is: its crossings of zero in a second. */
const heightOf = (samples) =>
  samples.filter((sample, at) => at > 0 && sample > 0 !== samples[at - 1] > 0).length / (samples.length / RATE);

/** 1 for two recordings of the same sound, and near 0 for unrelated ones. */
function likeness(a, b) {
  const length = Math.min(a.length, b.length);
  const [first, second] = [a.subarray(0, length), b.subarray(0, length)];
  const shared = first.reduce((sum, sample, at) => sum + sample * second[at], 0) / length;
  return shared / loudnessOf(first) / loudnessOf(second);
}

test.each(LOOK_PARTS.muzzle)('the cry of a %s muzzle is short, level with the rest, and has no click', (muzzle) => {
  for (const cry of [cryOf(crier({ muzzle }, 0)), cryOf(crier({ muzzle }, 1), true)]) {
    expect(cry.length / RATE).toBeGreaterThan(0.2);
    expect(cry.length / RATE).toBeLessThan(1.2);
    expect(loudnessOf(cry)).toBeGreaterThan(0.04);
    expect(cry.every((sample) => Math.abs(sample) < 0.33)).toBe(true);
    expect(Math.abs(cry[0]) + Math.abs(cry.at(-1))).toBe(0);
  }
});

test('a look always gives the same cry, and twenty looks give twenty', () => {
  const cries = Object.keys(OWN_BODIES).flatMap((type) =>
    [1, 2, 3, 4].map((look) => cryOf({ genes: genesOf(type, look), age: 0.5 })),
  );
  expect(likeness(cryOf({ genes: genesOf('flying', 1), age: 0.5 }), cries[0])).toBeCloseTo(1);
  const pairs = cries.flatMap((one, at) => cries.slice(at + 1).map((other) => likeness(one, other)));
  expect(Math.max(...pairs)).toBeLessThan(0.5);
});

test('a cry deepens as its owner grows, and a beak is higher than a great jaw', () => {
  expect(heightOf(cryOf(crier({ muzzle: 'cat' }, 1)))).toBeLessThan(
    0.85 * heightOf(cryOf(crier({ muzzle: 'cat' }, 0))),
  );
  expect(heightOf(cryOf(crier({ muzzle: 'beak' })))).toBeGreaterThan(2 * heightOf(cryOf(crier({ muzzle: 'jaw' }))));
});
