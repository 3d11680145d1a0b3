// The rulebook's words for things.
import type { Terrain } from '@monster-trainer/engine/core';
import {
  type BattleAction,
  type CityKind,
  isSpecialAttack,
  type MonsterType,
  matchUp,
  type Pool,
  type Rulings,
  type Skill,
  type Source,
  SPECIAL_ATTACKS,
  type Special,
  type SpecialAttack,
  type Stat,
  sizeOf,
  type Temperament,
  TYPES,
} from '@monster-trainer/engine/trainer';
import { count } from '../../../ui/text.ts';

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
  wounds: 'for its wounds',
  halved: 'halved',
  tired: 'tired',
};

export const MOVE_NAMES: Record<BattleAction, string> = {
  attack: 'Attack',
  guard: 'Guard',
  outflank: 'Outflank',
  specialAttack: 'Special',
  capture: 'Capture',
  escape: 'Escape',
};

/** Catching is not called a catch, which is what a Capture makes. */
export const SPECIAL_VERBS: Record<SpecialAttack, string> = {
  stunning: 'Stun',
  skinning: 'Skin',
  catching: 'Snare',
  provoking: 'Provoke',
};

export const TEMPERAMENT_NAMES: Record<Temperament, string> = {
  fierce: 'Fierce',
  stubborn: 'Stubborn',
  skittish: 'Skittish',
};

export const CITY_KIND_NAMES: Record<CityKind, string> = {
  spa: 'Spa',
  market: 'Market',
  dojo: 'Dojo',
  academy: 'Academy',
};

/** What a city is good for, to follow its kind and a colon. */
export const cityEffect = (rulings: Rulings, kind: CityKind): string =>
  ({
    spa: 'a turn that ends here heals your team',
    market: `marks cost only ${count(rulings.marketCoinsPerMark, 'coin')}`,
    dojo: `a turn that ends here gives ${count(rulings.dojoMarks, 'mark')}`,
    academy: 'Study is half price',
  })[kind];

export const TERRAIN_NAMES: Record<Terrain, string> = { plains: 'Plains', forest: 'Forest', swamp: 'Swamp' };

/** "7d Attacking +1 Type +2 Advantage", or "5d Defending, halved". */
export function explainPool(pool: Pool): string {
  const { halved, ...whole } = pool;
  const parts = (Object.entries(whole) as [Source, number][]).map(([source, dice], index) =>
    index === 0 ? `${dice}d ${TERMS[source]}` : `${dice < 0 ? '−' : '+'}${Math.abs(dice)} ${TERMS[source]}`,
  );
  return `${parts.join(' ')}${halved ? `, ${TERMS.halved}` : ''}`;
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
  urban: 'Finds rivals, makes money, and reaches friends to duel.',
  country: 'Travels, and hunts in the wilderness.',
  training: 'Trains Monsters, catches them, and holds them when they go wild.',
};

export const STAT_USES: Record<Stat, string> = {
  attacking: 'Rolled to Attack.',
  defending: 'Holds off Attacks, and hits back when you Guard.',
  dashing: 'Strikes first, Outflanks and Escapes.',
  health: 'The damage it can take.',
  wildness: 'Extra dice when it goes wild, if it obeys.',
  special: 'The dice of its Special.',
};

export const preyOf = (type: MonsterType): MonsterType => TYPES.find((other) => matchUp(type, other) > 0) ?? type;
