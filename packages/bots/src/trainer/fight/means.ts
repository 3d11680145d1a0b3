// Mean damage between two pools, and the spread of it, from tables that are filled as they are needed.
import { successChances } from '@monster-trainer/engine/core';
import { attackDamage, half } from '@monster-trainer/engine/trainer';

/** Pools grow all through a long game, so a table starts again once its entries have this many parts in all. */
const MOST_PARTS = 20_000;

function tabled<T>(make: (own: number, against: number) => T, partsIn: (entry: T) => number) {
  let table: T[][] = [];
  let parts = 0;
  return (own: number, against: number): T => {
    const known = table[own]?.[against];
    if (known) return known;
    if (parts > MOST_PARTS) [table, parts] = [[], 0];
    const made = make(own, against);
    parts += partsIn(made);
    table[own] ??= [];
    table[own][against] = made;
    return made;
  };
}

/** The chance of each damage from 0, and the mean damage under each cap from 0. */
export interface Spread {
  chances: number[];
  means: number[];
}

const spreadBy = (damageOf: (hits: number, against: number) => number) =>
  tabled(
    (own, against): Spread => {
      const chances = Array.from({ length: Math.max(0, damageOf(own, 0)) + 1 }, () => 0);
      for (const [hits, chance] of successChances(own).entries()) {
        for (const [blocks, theirChance] of successChances(against).entries()) {
          const damage = Math.max(0, damageOf(hits, blocks));
          chances[damage] = (chances[damage] ?? 0) + chance * theirChance;
        }
      }
      const means = chances.map((_, cap) =>
        chances.reduce((sum, chance, damage) => sum + chance * Math.min(cap, damage), 0),
      );
      return { chances, means };
    },
    ({ means }) => means.length,
  );

export const attackSpread = /* @__PURE__ */ spreadBy((hits, against) => attackDamage(hits, against, false));
export const guardedSpread = /* @__PURE__ */ spreadBy((hits, against) => attackDamage(hits, against, true));
export const halfMargin = /* @__PURE__ */ spreadBy((hits, against) => half(hits - against));

export const meanOf = ({ means }: Spread, cap: number): number => means[Math.min(cap, means.length - 1)] ?? 0;

/** An Attack into a Guard: each pair of its damage and the Guard's answer, with its chance. */
export const guardedAttack = /* @__PURE__ */ tabled(
  (attacking, defending) => {
    const pairs = new Map<number, { chance: number; damage: number; back: number }>();
    for (const [hits, chance] of successChances(attacking).entries()) {
      for (const [blocks, theirChance] of successChances(defending).entries()) {
        const [damage, back] = [attackDamage(hits, blocks, true), half(blocks)];
        const key = damage * (defending + 1) + back;
        pairs.set(key, { chance: (pairs.get(key)?.chance ?? 0) + chance * theirChance, damage, back });
      }
    }
    return [...pairs.values()];
  },
  (pairs) => pairs.length,
);
