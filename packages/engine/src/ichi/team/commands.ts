// Looking after a team outside battle. All of these are free.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { type MoveId, type SpeciesId, STATS, type Stat, type Type } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import type { IchiFields } from '../fields.ts';
import type { Thing } from '../items.ts';

export const teamCommands = ({ command, oneOf, boolean, id, item, thing, name }: IchiFields) => [
  command('levelUp', { legamon: id, stat: oneOf(STATS), evolve: boolean }),
  // Healing, cures, Hard Candy, the Friendship Bracelet, and created items.
  command('useItem', { item: thing, legamon: id }),
  command('hold', { legamon: id, item: item.nullable() }),
  command('lead', { legamon: id }),
  command('nickname', { legamon: id, name }),
];

export type TeamCommand = Declared<typeof teamCommands>;

/** Why the Legamonicon pays XP. */
export type TeamXpCause = 'entry' | 'completed';

export type TeamRefusal = { code: 'needsXp'; xp: number } | { code: 'topLevel' | 'cannotEvolve' };

export const CONSEQUENCES = [
  'outOfBreath',
  'moping',
  'fatigue',
  'dizzy',
  'bruised',
  'amnesia',
  'brokenBone',
  'struggling',
] as const;
export type Consequence = (typeof CONSEQUENCES)[number];

/** `name` is the legamon's, and `legamon` its id. */
export type TeamEvent = { seat: SeatId } & (
  | { type: 'levelled'; legamon: string; name: string; level: number; stat: Stat; learned: MoveId | null }
  | {
      type: 'evolving';
      legamon: string;
      name: string;
      roll: Roll;
      bond: number;
      from: SpeciesId;
      into: SpeciesId | null;
      learned: MoveId | null;
    }
  | { type: 'itemUsed'; name: string; item: Thing; roll: Roll | null; healed: number }
  | { type: 'consequence'; name: string; roll: Roll; total: number; consequence: Consequence; forgot: MoveId | null }
  | { type: 'lifeRisked'; name: string; roll: Roll; fate: 'lived' | 'died' | 'retired' }
  | { type: 'gotUp'; name: string }
  | { type: 'joinedTeam'; name: string; species: SpeciesId; level: number; boarded: boolean }
  | { type: 'entered'; species: SpeciesId; completed: Type[] }
);
