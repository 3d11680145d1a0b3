// The best of the finds that a Hunt or a Seek will bring.
import { successChances } from '@monster-trainer/engine/core';

const known = new Map<number, number[]>();

/** For `count` equally likely finds from best to worst, the chance that each is the best one met. */
function chancesOfBest(dice: number, mostFinds: number, count: number): number[] {
  const key = (dice * 100 + mostFinds) * 100 + count;
  const noneOfBest = (best: number) =>
    successChances(dice).reduce(
      (sum, chance, hits) => sum + chance * (1 - best / count) ** Math.min(hits, mostFinds),
      0,
    );
  const chances = known.get(key) ?? Array.from({ length: count }, (_, at) => noneOfBest(at) - noneOfBest(at + 1));
  known.set(key, chances);
  return chances;
}

/** The mean of the lowest cost on offer, when each success brings one of `costs` and `fallback` is there anyway. */
export function leastOfFinds(dice: number, mostFinds: number, costs: number[], fallback: number): number {
  const chances = chancesOfBest(dice, mostFinds, costs.length);
  const savings = costs.filter((cost) => cost < fallback).sort((a, b) => a - b);
  return savings.reduce((mean, cost, at) => mean + (chances[at] ?? 0) * (cost - fallback), fallback);
}
