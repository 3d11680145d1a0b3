// Mean damage between two pools, and the spread of it, from tables that are filled as they are needed.
import { contestOdds, successChances } from '@monster-trainer/engine/core';
import { half } from '@monster-trainer/engine/trainer';

/** More dice than any pool has. */
const STRIDE = 256;

function tabled<T>(make: (own: number, against: number) => T): (own: number, against: number) => T {
  const table = new Map<number, T>();
  return (own, against) => {
    const key = own * STRIDE + against;
    let known = table.get(key);
    if (known === undefined) {
      known = make(own, against);
      table.set(key, known);
    }
    return known;
  };
}

/** The chance of each damage from 0, and the mean damage under each cap from 0. */
export interface Spread {
  chances: number[];
  means: number[];
}

const spreadBy = (damageOf: (margin: number) => number) =>
  tabled((own, against): Spread => {
    const { win, margins } = contestOdds(own, against);
    const chances = [1 - win];
    for (const [index, chance] of margins.entries()) {
      const damage = damageOf(index + 1);
      chances[damage] = (chances[damage] ?? 0) + chance;
    }
    const means = chances.map((_, cap) =>
      chances.reduce((sum, chance, damage) => sum + chance * Math.min(cap, damage), 0),
    );
    return { chances, means };
  });

export const wholeMargin = /* @__PURE__ */ spreadBy((margin) => margin);
export const halfMargin = /* @__PURE__ */ spreadBy(half);

export const meanOf = ({ means }: Spread, cap: number): number => means[Math.min(cap, means.length - 1)] ?? 0;

/** An Attack into a Guard: each pair of its damage and the Guard's answer, with its chance. */
export const guardedAttack = /* @__PURE__ */ tabled((attacking, defending) => {
  const pairs = new Map<number, { chance: number; damage: number; back: number }>();
  for (const [hits, chance] of successChances(attacking).entries()) {
    for (const [blocks, theirChance] of successChances(defending).entries()) {
      const [damage, back] = [Math.max(0, hits - blocks), half(blocks)];
      const key = damage * STRIDE + back;
      pairs.set(key, { chance: (pairs.get(key)?.chance ?? 0) + chance * theirChance, damage, back });
    }
  }
  return [...pairs.values()];
});
