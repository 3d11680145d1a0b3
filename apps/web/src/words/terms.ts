// The rulebook's words for things.
import type { Terrain } from '@monster-trainer/engine/core';
import { type MonsterType, type Pool, type Source, sizeOf } from '@monster-trainer/engine/trainer';

export const TYPE_NAMES: Record<MonsterType, string> = {
  flying: 'Flying',
  stealthy: 'Stealthy',
  lumbering: 'Lumbering',
  amphibious: 'Amphibious',
  digging: 'Digging',
};

/** Skills, stats, Specials, and everything else that adds dice to a pool. */
export const TERMS: Record<Source, string> = {
  urban: 'Urban',
  country: 'Country',
  training: 'Training',
  attacking: 'Attacking',
  defending: 'Defending',
  dashing: 'Dashing',
  health: 'Health',
  wildness: 'Wildness',
  special: 'Special',
  moneymaking: 'Moneymaking',
  glory: 'Glory',
  riding: 'Riding',
  tracking: 'Tracking',
  stunning: 'Stunning',
  skinning: 'Skinning',
  catching: 'Catching',
  provoking: 'Provoking',
  predator: 'Predator',
  type: 'Type',
  advantage: 'Advantage',
  base: 'Base Stat',
};

export const TERRAIN_NAMES: Record<Terrain, string> = { plains: 'Plains', forest: 'Forest', swamp: 'Swamp' };

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

/** "7d Attacking +1 Type +2 Advantage". */
export function explainPool(pool: Pool): string {
  const parts = Object.entries(pool) as [Source, number][];
  return parts
    .map(([source, dice], index) =>
      index === 0 ? `${dice}d ${TERMS[source]}` : `${dice < 0 ? '−' : '+'}${Math.abs(dice)} ${TERMS[source]}`,
    )
    .join(' ');
}

export const poolSize = (pool: Pool): string => `${sizeOf(pool)}d`;
