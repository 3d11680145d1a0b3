// The rulebook's words for things.
import type { Terrain } from '@monster-trainer/engine/core';
import {
  isSpecialAttack,
  type MonsterType,
  matchUp,
  type Pool,
  type Skill,
  type Source,
  SPECIAL_ATTACKS,
  type Special,
  type Stat,
  sizeOf,
  TYPES,
} from '@monster-trainer/engine/trainer';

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

/** "−2d Defending". */
export function specialEffectWords(special: Special, dice: number): string {
  if (!isSpecialAttack(special)) return '';
  return `${special === 'provoking' ? '+' : '−'}${dice}d ${TERMS[SPECIAL_ATTACKS[special]]}`;
}

export const SPECIAL_EFFECTS: Record<Special, string> = {
  moneymaking: 'Its dice join Urban when you make money.',
  glory: 'Its dice join Urban when you seek a challenge or a duel.',
  riding: 'Its dice join Country when you travel.',
  tracking: 'Its dice join Country when you hunt.',
  stunning: 'An attack: each success takes a die from the enemy’s Attacking.',
  skinning: 'An attack: each success takes a die from the enemy’s Defending.',
  catching: 'An attack: each success takes a die from the enemy’s Dashing.',
  provoking: 'An attack: each success adds a die to the enemy’s Wildness.',
  predator: 'Its dice join Attacking and Defending against the Type it beats.',
};

export const SKILL_USES: Record<Skill, string> = {
  urban: 'Finds rivals and makes money in cities.',
  country: 'Travels, and hunts in the wilderness.',
  training: 'Trains Monsters, catches them and keeps them obedient.',
};

export const STAT_USES: Record<Stat, string> = {
  attacking: 'Rolled to hurt the enemy.',
  defending: 'Rolled to hold attacks off.',
  dashing: 'Acts first, outflanks and escapes.',
  health: 'The damage it can take.',
  wildness: 'Rolled against your Training to disobey.',
  special: 'The dice of its Special.',
};

export const preyOf = (type: MonsterType): MonsterType => TYPES.find((other) => matchUp(type, other) > 0) ?? type;
