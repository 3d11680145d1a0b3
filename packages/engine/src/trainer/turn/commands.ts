// A turn: what a player may do, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import { SKILLS, type Skill } from '../game.ts';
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
export function optionCommands({ command, id, oneOf }: TrainerFields) {
  const monster = id.nullable();
  return [
    command('makeMoney', { monster }),
    command('travel', { monster }),
    command('hunt', { monster }),
    command('seek', { monster }),
    command('duel', { monster }),
    command('train', { monster }),
    command('study', { monster, skill: oneOf(SKILLS) }),
    command('rest', { monster }),
  ];
}

export type OptionCommand = Declared<typeof optionCommands>;

/** The decisions that an option leads to. A `find` is the id of the find's Monster. */
export const followUpCommands = ({ command, id, int, seat }: TrainerFields) => [
  command('move', { to: int }),
  command('buyMarks', { marks: int }),
  command('battle', { find: id }),
  command('walkAway'),
  command('leave', { find: id.nullable() }),
  command('challenge', { target: seat }),
  command('defend', { monster: id }),
];

export type TurnRefusal = {
  code:
    | 'needsCity'
    | 'needsWilderness'
    | 'needsAbleMonster'
    | 'holdsPennant'
    | 'nobodyToDuel'
    | 'outOfReach'
    | 'cannotDefend'
    | 'hasDefended'
    | 'fainted'
    | 'topSkill';
};

export type TurnEvent = { seat: SeatId } & (
  | { type: 'turnBegan' | 'walkedAway' }
  | { type: 'madeMoney'; roll: Roll; coins: number }
  | { type: 'setOut'; roll: Roll; steps: number }
  | { type: 'moved'; path: number[] }
  | { type: 'hunted' | 'sought'; roll: Roll; found: number }
  | { type: 'leftFind'; name: string; place: number }
  | { type: 'soughtDuel'; roll: Roll; found: number }
  | { type: 'challenged' | 'duelLapsed'; target: SeatId }
  | { type: 'trained'; roll: Roll; name: string; marks: number }
  | { type: 'boughtMarks'; name: string; marks: number }
  | { type: 'studied'; skill: Skill; dice: number; coins: number }
  | { type: 'restedInCity' }
  | { type: 'camped'; roll: Roll; health: number }
);
