// The almanac: the content that everyone may read. What must stay hidden is in `lore.ts`.
import type { LookParts } from '../../core/looks.ts';
import type { MoveEffect, Trait } from './effects.ts';

export const TYPES = [
  'fire',
  'light',
  'grass',
  'water',
  'electric',
  'ground',
  'metal',
  'wind',
  'combat',
  'mind',
  'dark',
  'dragon',
  'normal',
  'toxin',
] as const;
export type Type = (typeof TYPES)[number];

/** What a skill check calls for, and what legamon, moves, items and Knacks help with. */
export const TAGS = [
  'climb',
  'swim',
  'track',
  'sneak',
  'forage',
  'heal',
  'lore',
  'charm',
  'run',
  'mend',
  'dig',
  'camp',
] as const;
export type Tag = (typeof TAGS)[number];

/** The terrain of hearts, diamonds, clubs and spades. */
export const LANDS = ['plains', 'badlands', 'forest', 'mountains'] as const;
export type Land = (typeof LANDS)[number];

export const STATS = ['hd', 'stamina', 'fd'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STATUSES = ['burn', 'poison', 'sleep', 'drain'] as const;
export type Status = (typeof STATUSES)[number];

/** Body plans, which only the art reads. */
export const BODIES = [
  'fowl',
  'puffball',
  'griffin',
  'strider',
  'sprite',
  'prowler',
  'weasel',
  'serpent',
  'creeper',
  'lurker',
  'ox',
  'hulk',
  'potbelly',
  'longneck',
  'tortoise',
  'frog',
  'newt',
  'seal',
  'guppy',
  'paddler',
  'mole',
  'badger',
  'grub',
  'scrabbler',
  'hopper',
] as const;
export type Body = (typeof BODIES)[number];

export type SpeciesId = string;
export type MoveId = string;

export interface Species {
  name: string;
  about: string;
  /** One or two. A Strike is of the first. */
  types: Type[];
  /** At level 1, so 6 dice for the first of a line, and 1 more in each pool for each evolution. */
  stats: Stats;
  /** The first of the moves that it starts with. */
  move: MoveId;
  /** Null only in a replay from before there were traits. */
  trait: Trait | null;
  /** The checks that it helps with. */
  tags: Tag[];
  lands: Land[];
  /** 1 for the first of a line. */
  stage: number;
  evolvesTo: SpeciesId | null;
  rare: boolean;
  /** Settlements may offer it to new trainers. */
  starter: boolean;
  body: Body;
  /** Seeds its picture. A line shares one. */
  look: number;
  /** The id of an uploaded picture, which stands in for the drawn one. */
  picture?: string;
  /** Parts chosen in place of the seed's. Later stages of the line keep them, unless they choose others. */
  parts?: LookParts;
}

/** A physical move spends stamina, and a special one focus. A status move spends 1 focus, and deals no damage. */
export const MOVE_KINDS = ['physical', 'special', 'status'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export interface LegamonMove {
  name: string;
  about: string;
  type: Type;
  tags: Tag[];
  kind: MoveKind;
  /** Added to its dice. */
  power: number;
  effects: MoveEffect[];
}

/** What a move does in battle. */
export type Workings = Pick<LegamonMove, 'kind' | 'power' | 'effects'>;

export interface Knack {
  name: string;
  about: string;
  tag: Tag;
}

export const CURIO_USES = ['heal', 'cure', 'bond', 'xp'] as const;

/** What using one up does for a legamon: `amount` d6 of hp, an end to its statuses, +1 Bond, or `amount` XP. */
export type CurioUse = { is: 'heal' | 'xp'; amount: number } | { is: 'cure' | 'bond' };

/** An item that a player designed, or a referee made. It is the fitting item for checks of its tag. */
export interface Curio {
  name: string;
  about: string;
  tag: Tag | null;
  picture?: string;
  use?: CurioUse;
  /** Shops buy it back for half of this. */
  price?: number;
  /** Every shop has it; and it may turn up with a remnant, a homesteader's thanks, or at the bottom of a ruin. */
  sold?: boolean;
  found?: boolean;
}

export interface Almanac {
  species: Record<SpeciesId, Species>;
  moves: Record<MoveId, LegamonMove>;
  knacks: Record<string, Knack>;
  /** By attacking type. */
  chart: Record<Type, { effective: Type[]; ineffective: Type[] }>;
  /** Those that have appeared in play. */
  curios: Record<string, Curio>;
}

/** The entry of a table that the state refers to, and that must therefore exist. */
export function entryOf<T>(table: Record<string, T>, id: string | number): T {
  const entry = table[id];
  if (entry === undefined) throw new Error(`There is no ${id}`);
  return entry;
}
