// The rulebook's words for things.
import type { Terrain } from '@monster-trainer/engine/core';
import {
  type MonsterType,
  matchUp,
  type Pool,
  type Skill,
  type Source,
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

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** A player's text for use in a sentence. A right-to-left name is isolated, or it would reorder the words around it. */
export const named = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

export const listOf = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Never rounds a chance to certainty, either way. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  return whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}

export const average = (value: number): string => String(Number(value.toFixed(1)));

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
