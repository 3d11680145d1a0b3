// The vocabulary of battle: what a move does beside its damage, and when a trait does it. All of it is data.
import type { Status } from './almanac.ts';

export const POOLS = ['stamina', 'focus'] as const;
export type Pool = (typeof POOLS)[number];

/** What a battle can raise or lower. A point of either is a point of damage on every blow. */
export const BATTLE_STATS = ['attack', 'defence'] as const;
export type BattleStat = (typeof BATTLE_STATS)[number];

/**
 * When a pay-off is due: in the weather of the move's type, on a foe with a status, in the user's first round out, with
 * the user or the foe at half hp or less, or when the user is the slower of the two.
 */
export const CONDITIONS = ['weather', 'status', 'fresh', 'desperate', 'weakened', 'slower'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** These shape the move itself, and so mean nothing apart from one. */
export type MoveManner =
  | { is: 'first' | 'last' | 'pierce' | 'twice' | 'leech' | 'windUp' | 'retreat' | 'once' }
  | { is: 'payoff'; when: Condition; amount: number };

/** These happen at once: when a move lands, or when a trait is set off. */
export type Rider =
  /** The user's stat rises, the foe's falls, or the user's own falls. */
  | { is: 'raise' | 'lower' | 'expose'; stat: BattleStat; amount: number }
  /** The foe loses dice, or the user gets some back. */
  | { is: 'sap' | 'regain'; pool: Pool; amount: number }
  /** The user gains hp, the user loses some, or the foe does. */
  | { is: 'heal' | 'recoil' | 'sting'; amount: number }
  | { is: 'inflict'; status: Status }
  | { is: 'trap' | 'weather' };

export type MoveEffect = MoveManner | Rider;
export type EffectName = MoveEffect['is'];

export const PLAIN_MANNERS = ['first', 'last', 'pierce', 'twice', 'leech', 'windUp', 'retreat', 'once'] as const;

export const isRider = (effect: MoveEffect): effect is Rider =>
  effect.is !== 'payoff' && !PLAIN_MANNERS.some((manner) => manner === effect.is);

/** What a move pays for its power with. */
export const isDrawback = ({ is }: MoveEffect): boolean =>
  is === 'last' || is === 'windUp' || is === 'once' || is === 'recoil' || is === 'expose';

export const isAimedAtFoe = ({ is }: MoveEffect): boolean =>
  is === 'lower' || is === 'sap' || is === 'sting' || is === 'inflict' || is === 'trap';

export function hasEffect(effects: MoveEffect[], name: EffectName): boolean {
  for (const { is } of effects) if (is === name) return true;
  return false;
}

/**
 * With each of its physical and special moves; as it comes out; when a physical blow lands on it; when a special one
 * does; when its blow faints a foe; as each round ends; and as it is called back.
 */
export const TRIGGERS = ['attacking', 'entering', 'struck', 'blasted', 'knockout', 'round', 'leaving'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Trait {
  name: string;
  when: Trigger;
  /** Only an `attacking` trait may have one that is not a rider. */
  effect: MoveEffect;
}

/** Shorthand for the tables of content. */
export const does = {
  first: { is: 'first' },
  last: { is: 'last' },
  pierce: { is: 'pierce' },
  twice: { is: 'twice' },
  leech: { is: 'leech' },
  windUp: { is: 'windUp' },
  retreat: { is: 'retreat' },
  once: { is: 'once' },
  trap: { is: 'trap' },
  weather: { is: 'weather' },
  payoff: (when: Condition, amount: number): MoveEffect => ({ is: 'payoff', when, amount }),
  raise: (stat: BattleStat, amount: number): MoveEffect => ({ is: 'raise', stat, amount }),
  lower: (stat: BattleStat, amount: number): MoveEffect => ({ is: 'lower', stat, amount }),
  expose: (stat: BattleStat, amount: number): MoveEffect => ({ is: 'expose', stat, amount }),
  sap: (pool: Pool, amount: number): MoveEffect => ({ is: 'sap', pool, amount }),
  regain: (pool: Pool, amount: number): MoveEffect => ({ is: 'regain', pool, amount }),
  heal: (amount: number): MoveEffect => ({ is: 'heal', amount }),
  recoil: (amount: number): MoveEffect => ({ is: 'recoil', amount }),
  sting: (amount: number): MoveEffect => ({ is: 'sting', amount }),
  inflict: (status: Status): MoveEffect => ({ is: 'inflict', status }),
} as const;
