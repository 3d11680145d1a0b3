// Seeded randomness for everything that is not a game's dice: bots, generated names, tests and the simulator.
import type { Dice } from './dice.ts';

/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A Weyl sequence through a 32-bit integer hash: quick, and even enough for play, but not for secrets. */
export function seededRandom(seed: number): Random {
  let state = mix(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

function mix(input: number): number {
  let x = Math.imul(input ^ (input >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return (x ^ (x >>> 15)) >>> 0;
}

export const between = (random: Random, min: number, max: number): number =>
  min + Math.floor(random() * (max - min + 1));

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[between(random, 0, items.length - 1)];
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}

/** Dice for tests and the simulator, with streams as independent as those of a real game. */
export function seededDice(seed: number): Dice {
  const streams = new Map<string, Random>();
  const open = (stream: string): Random => {
    const random = seededRandom([...stream].reduce((hash, letter) => mix(hash + letter.charCodeAt(0)), mix(seed)));
    streams.set(stream, random);
    return random;
  };
  return {
    roll(stream, count, sides) {
      const random = streams.get(stream) ?? open(stream);
      const faces: number[] = [];
      for (let die = 0; die < count; die++) faces.push(between(random, 1, sides));
      return faces;
    },
  };
}
