// Monsters: the five Types, the nine Specials and the six numbered stats.
import type { LookParts } from '../core/looks.ts';

/** In the printed order: each Type beats the one after it, and the last beats the first. */
export const TYPES = ['flying', 'stealthy', 'lumbering', 'amphibious', 'digging'] as const;
export type MonsterType = (typeof TYPES)[number];

/** In the order of the d10 table. */
export const SPECIALS = [
  'moneymaking',
  'glory',
  'riding',
  'tracking',
  'stunning',
  'skinning',
  'catching',
  'provoking',
  'predator',
] as const;
export type Special = (typeof SPECIALS)[number];

export const STATS = ['attacking', 'defending', 'dashing', 'health', 'wildness', 'special'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

/** How many different looks there are. A look seeds the picture and the generated words. */
export const LOOKS = 65_536;

/** What a player wrote about their starter. A blank is filled in from the Monster's look when it is shown. */
export type Lore = Record<Stat | 'description', string>;

export interface Monster {
  id: string;
  name: string;
  type: MonsterType;
  special: Special;
  look: number;
  /** The parts that its Trainer chose, in place of those that `look` gives. */
  parts?: LookParts;
  /** The Base Stat. A starter has none. */
  base: number | null;
  stats: Stats;
  /** What is left of `stats.health`. */
  health: number;
  marks: number;
  /** How well rivals can read it. */
  fame: number;
  /** The battles that it has won. */
  wins: number;
  legendary: boolean;
  lore: Lore | null;
}

/** What can change about a Monster. */
export type Changing = Pick<Monster, 'name' | 'stats' | 'health' | 'marks' | 'fame' | 'wins'>;

/** +1 if `type` beats `other`, −1 if it is beaten, otherwise 0. */
export function matchUp(type: MonsterType, other: MonsterType): -1 | 0 | 1 {
  const distance = (TYPES.indexOf(other) - TYPES.indexOf(type) + TYPES.length) % TYPES.length;
  if (distance === 1) return 1;
  return distance === TYPES.length - 1 ? -1 : 0;
}

/** Spelled out, since every move changes a Monster or two, and a spread of one is several times slower. */
export const changedMonster = (monster: Monster, change: Partial<Changing>): Monster => ({
  id: monster.id,
  name: change.name ?? monster.name,
  type: monster.type,
  special: monster.special,
  look: monster.look,
  base: monster.base,
  stats: change.stats ?? monster.stats,
  health: change.health ?? monster.health,
  marks: change.marks ?? monster.marks,
  fame: change.fame ?? monster.fame,
  wins: change.wins ?? monster.wins,
  legendary: monster.legendary,
  lore: monster.lore,
  ...(monster.parts && { parts: monster.parts }),
});

/** The part of a Monster that is the same for every new one. */
export const UNTRIED = { marks: 0, fame: 0, wins: 0, legendary: false } as const;

export const isAble = (monster: Monster): boolean => monster.health > 0;

export function healed(monster: Monster, amount = monster.stats.health): Monster {
  const health = Math.min(monster.stats.health, monster.health + amount);
  return health === monster.health ? monster : changedMonster(monster, { health });
}
