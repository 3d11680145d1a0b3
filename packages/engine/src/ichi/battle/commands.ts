// What a player may do in battle, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { RolledCheck } from '../check.ts';
import type { MoveId, SpeciesId, Status, Type } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import type { IchiFields } from '../fields.ts';
import type { ItemId, Thing } from '../items.ts';
import { type Battle, type BattleKind, type BattleResult, GUARDS, type SideName } from './battle.ts';

/** The commands that take the turn. Each sets the guard for the foe's next attack. */
function battleActions({ command, oneOf, int, boolean, id, item, thing }: IchiFields) {
  const guard = oneOf(GUARDS);
  return [
    command('strike', { guard, dice: int, pull: boolean }),
    command('useMove', { guard, move: id, dice: int }),
    command('breather', { guard, pool: oneOf(['stamina', 'focus']) }),
    command('battleItem', { guard, item, legamon: id }),
    command('throwBlock', { guard, item }),
    command('switch', { guard, legamon: id }),
    // Lets a sleeping legamon sleep.
    command('wait', { guard }),
    command('befriend', { guard }),
    command('run', { guard, drop: thing.nullable() }),
  ];
}

export type BattleAction = Declared<typeof battleActions>;

export function battleCommands(fields: IchiFields) {
  const { command, id, boolean } = fields;
  return [
    ...battleActions(fields),
    command('forfeit'),
    // After a faint. It costs no action.
    command('sendOut', { legamon: id }),
    // Free.
    command('autoBattle', { on: boolean }),
  ];
}

export type BattleCommand = Declared<typeof battleCommands>;

/** Why a battle pays XP and money. */
export type BattleXpCause = 'caught' | 'defeated' | 'befriended';
export type BattleMoneyCause = 'battle' | 'duel';

export type BattleRefusal = {
  code:
    | 'noStamina'
    | 'noFocus'
    | 'poolFull'
    | 'notWild'
    | 'triedAlready'
    | 'noForfeit'
    | 'noRunning'
    | 'fainted'
    | 'asleep'
    | 'noEffect';
};

/** A legamon in a battle, as an event names it. */
export interface Fighter {
  side: SideName;
  /** Whose it is: null for the opposition's. */
  seat: SeatId | null;
  id: string;
  name: string;
  species: SpeciesId;
}

export interface Modifier {
  why: 'effective' | 'ineffective' | 'held' | 'field' | 'syrum' | 'halved' | 'pulled';
  amount: number;
}

export type Defence =
  | { is: 'none' }
  /** A d10 under `under` dodges, halves or resists. */
  | { is: 'evade'; roll: Roll; under: number; passed: boolean }
  | { is: 'clash'; move: MoveId | null; roll: Roll; won: boolean };

/** `hp` is always what the legamon has afterwards. */
export type BattleEvent = { battle: string } & (
  | { type: 'battleBegan'; opening: Battle }
  | { type: 'roundBegan'; round: number; first: SideName; tie: Roll | null }
  /** `move` is null for a Strike. `hit` is null if nothing landed, and is the attacker if it lost a Clash. */
  | {
      type: 'attacked';
      by: Fighter;
      move: MoveId | null;
      element: Type;
      roll: Roll;
      defence: Defence;
      hit: { on: Fighter; damage: number; modifiers: Modifier[]; hp: number } | null;
    }
  | { type: 'afflicted'; by: Fighter; on: Fighter; move: MoveId; status: Status; defence: Defence; took: boolean }
  | { type: 'fieldSet'; by: Fighter; move: MoveId; element: Type }
  | { type: 'breathed'; by: Fighter; pool: 'stamina' | 'focus' }
  | {
      type: 'suffered';
      on: Fighter;
      status: Status;
      damage: number;
      hp: number;
      drainedBy: { by: Fighter; hp: number } | null;
    }
  | { type: 'shookOff'; on: Fighter; status: Status; roll: Roll | null; passed: boolean }
  | { type: 'dosed'; on: Fighter; item: ItemId; roll: Roll | null; healed: number; hp: number }
  | { type: 'syrumWorked'; on: Fighter; roll: Roll; healed: number; hp: number }
  | { type: 'syrumWoreOff'; on: Fighter }
  | { type: 'blockThrown'; seat: SeatId; at: Fighter; item: ItemId; roll: Roll; over: number; caught: boolean }
  | { type: 'sentOut'; by: Fighter }
  | { type: 'dozed'; by: Fighter }
  | {
      type: 'befriending';
      seat: SeatId;
      at: Fighter;
      checks: RolledCheck[];
      friend: boolean;
      roll: Roll | null;
      joined: boolean;
    }
  | { type: 'running'; seat: SeatId; check: RolledCheck; dropped: Thing | null; away: boolean }
  | { type: 'fainted'; on: Fighter }
  | { type: 'battleEnded'; kind: BattleKind; result: BattleResult; home: Party; away: Party }
);

/** A side, as the end of a battle names it. A wild side goes by its legamon's name. */
export interface Party {
  seat: SeatId | null;
  name: string;
}
