// Making sound sample by sample, for music and cries. It needs no audio hardware, so tests measure just what is played.
import { seededRandom } from '@monster-trainer/engine/core';

/** Samples a second. Nothing here needs a pitch above half of this, and a piece of music takes half the memory. */
export const RATE = 24_000;

/** A higher partial would fold back as a false pitch, or come too near to doing so. */
export const HIGHEST_PITCH = RATE * 0.42;

export const TURN = 2 * Math.PI;

export type Samples = Float32Array<ArrayBuffer>;

/** Long enough that a sound which is cut off makes no click. */
const EDGE_SECONDS = 0.004;

/** Calls `level` for each instant in order, so it may keep state. The result begins and ends in silence. */
export function synthesise(seconds: number, level: (time: number) => number): Samples {
  const samples = new Float32Array(Math.ceil(seconds * RATE));
  const edge = EDGE_SECONDS * RATE;
  for (let at = 0; at < samples.length; at++)
    samples[at] = level(at / RATE) * Math.min(1, at / edge, (samples.length - 1 - at) / edge);
  return samples;
}

export function noise(seed: number): () => number {
  const random = seededRandom(seed);
  return () => random() * 2 - 1;
}

/** A band-pass filter that rings at `pitch`, and passes that pitch at its full level. */
export function resonator(pitch: number, sharpness: number): (input: number) => number {
  const angle = (TURN * pitch) / RATE;
  const width = Math.sin(angle) / (2 * sharpness);
  const ring = 2 * Math.cos(angle);
  let [last, earlier] = [0, 0];
  return (input) => {
    const next = (input + ring * last - (1 - width) * earlier) / (1 + width);
    const output = width * (next - earlier);
    earlier = last;
    last = next;
    return output;
  };
}

/** The sum of a pitch's harmonics, at the given strengths, leaving out those too high for the sample rate. */
export function harmonics(strengths: readonly number[], pitch: number, phase: number): number {
  let sum = 0;
  for (let nth = 1; nth <= strengths.length && nth * pitch < HIGHEST_PITCH; nth++)
    sum += (strengths[nth - 1] ?? 0) * Math.sin(nth * phase);
  return sum;
}
