// A turn: what a player may do, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import type { Skill } from '../game.ts';
import type { Special } from '../monster.ts';
import type { Roll } from '../pool.ts';

/** The options that roll dice: a skill, and the Special with which the Active Monster adds its own. */
export const OPTION_DICE = {
  makeMoney: ['urban', 'moneymaking'],
  travel: ['country', 'riding'],
  hunt: ['country', 'tracking'],
  seek: ['urban', 'glory'],
  duel: ['urban', 'glory'],
  train: ['training', null],
  rest: ['country', null],
} as const satisfies Record<string, [Skill, Special | null]>;

export type RolledOption = keyof typeof OPTION_DICE;

/** The options that begin a turn, in the rulebook's order. Each names the Active Monster: null when none is able. */
export function optionCommands({ command, id, seat }: TrainerFields) {
  const monster = id.nullable();
  return [
    command('makeMoney', { monster }),
    command('travel', { monster }),
    command('hunt', { monster }),
    command('seek', { monster }),
    command('duel', { monster, target: seat }),
    command('train', { monster }),
    command('rest', { monster }),
    command('title', { monster, foe: id }),
  ];
}

export type OptionCommand = Declared<typeof optionCommands>;

/** The decisions that an option leads to. A `find` is the id of the find's Monster. */
export const followUpCommands = ({ command, id, int }: TrainerFields) => [
  command('move', { to: int }),
  command('battle', { find: id }),
  command('walkAway'),
  command('defend', { monster: id }),
];

export type TurnRefusal = {
  code:
    | 'needsCity'
    | 'needsWilderness'
    | 'needsAbleMonster'
    | 'holdsPennant'
    | 'awaitsTitle'
    | 'needsTeam'
    | 'needsFreshMonster'
    | 'duelCalledOff'
    | 'outOfReach'
    | 'cannotDefend'
    | 'hasDefended'
    | 'fainted';
};

export type TurnEvent = { seat: SeatId } & (
  | { type: 'turnBegan' | 'walkedAway' }
  | { type: 'madeMoney'; roll: Roll; coins: number }
  | { type: 'setOut'; roll: Roll; steps: number }
  | { type: 'moved'; path: number[] }
  | { type: 'hunted' | 'sought'; roll: Roll; found: number }
  | { type: 'challenged'; target: SeatId }
  /** The challenger takes another option instead. An old replay's has no `turnBack`. */
  | { type: 'duelLapsed'; target: SeatId; turnBack?: true }
  | { type: 'drewCrowd'; roll: Roll; coins: number }
  | { type: 'trained'; roll: Roll; name: string; marks: number }
  | { type: 'restedInCity' }
  | { type: 'camped'; roll: Roll; health: number }
  /** The healing at the end of a turn, with the Health that each Monster gained. */
  | { type: 'recovered'; spa: boolean; healed: { id: string; name: string; health: number }[] }
  | { type: 'practised'; name: string; marks: number }
  /** `leg` counts from 1, out of `legs`. */
  | { type: 'legBegan'; rival: string; leg: number; legs: number }
  | { type: 'legEnded'; rival: string; leg: number; legs: number; name: string; won: boolean }
  | { type: 'titleForfeited' }
);
