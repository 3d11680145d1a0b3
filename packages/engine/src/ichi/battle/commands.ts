// What a player may do in battle, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { RolledCheck } from '../check.ts';
import type { MoveId, SpeciesId, Status, Type } from '../content/almanac.ts';
import { type BattleStat, POOLS, type Pool } from '../content/effects.ts';
import type { Roll } from '../events.ts';
import type { IchiFields } from '../fields.ts';
import type { ItemId, Thing } from '../items.ts';
import { type Battle, type BattleKind, type BattleResult, GUARDS, type SideName } from './battle.ts';
import { ORDER_CHOICES } from './orders.ts';
import type { PlanId } from './plans.ts';

/** The commands that take the turn. Only an attack can Clash, so any other evades. */
function battleActions({ command, oneOf, int, boolean, id, item, thing }: IchiFields) {
  const guard = oneOf(GUARDS);
  return [
    command('strike', { guard, dice: int, pull: boolean }),
    command('useMove', { guard, move: id, dice: int }),
    command('breather', { pool: oneOf(POOLS) }),
    command('battleItem', { item, legamon: id }),
    command('throwBlock', { item }),
    command('switch', { legamon: id }),
    // Lets a sleeping legamon sleep.
    command('wait'),
    command('befriend'),
    command('run', { drop: thing.nullable() }),
  ];
}

export type BattleAction = Declared<typeof battleActions>;

export function battleCommands(fields: IchiFields) {
  const { command, id, boolean, oneOf } = fields;
  return [
    ...battleActions(fields),
    command('forfeit'),
    // After a faint or a retreat. It costs no action.
    command('sendOut', { legamon: id }),
    // The rest are free.
    command('autoBattle', { on: boolean }),
    command('readyMove', { legamon: id, move: id, instead: id }),
    command('leaveOrders', {
      attacks: oneOf(ORDER_CHOICES.attacks),
      switches: oneOf(ORDER_CHOICES.switches),
      relief: oneOf(ORDER_CHOICES.relief),
      items: oneOf(ORDER_CHOICES.items),
      saved: id.nullable(),
    }),
  ];
}

export type BattleCommand = Declared<typeof battleCommands>;

/** What a player chooses unseen: an action, or whom to send out. */
export type BattleChoice = BattleAction | Extract<BattleCommand, { type: 'sendOut' }>;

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
    | 'trapped'
    | 'usedOnce'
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
  why:
    | 'power'
    | 'level'
    | 'payoff'
    | 'trait'
    | 'effective'
    | 'ineffective'
    | 'attack'
    | 'defence'
    | 'held'
    | 'field'
    | 'syrum'
    | 'grit'
    | 'woundUp'
    | 'halved'
    | 'pulled'
    | 'heldOn';
  amount: number;
}

export type Defence =
  | { is: 'none' }
  /** A d10 under `under` dodges, halves or resists. */
  | { is: 'evade'; roll: Roll; under: number; passed: boolean }
  /** `by` is the one that answered. Older replays lack it. */
  | { is: 'clash'; by?: Fighter; move: MoveId | null; roll: Roll; won: boolean };

/** What an effect did. `amount` is the change, and `now` what it came to. */
export type EffectChange =
  | { is: 'heal' | 'recoil' | 'sting'; amount: number; now: number }
  | { is: 'dice'; pool: Pool; amount: number; now: number }
  | { is: 'stat'; stat: BattleStat; amount: number; now: number }
  | { is: 'status'; status: Status }
  | { is: 'trapped'; rounds: number }
  | { is: 'weather'; element: Type; rounds: number };

/** Where an effect comes from: the move just made, the legamon's trait, or its leader's plan. */
export type EffectSource = 'move' | 'trait' | 'plan';

/** `hp` is always what the legamon has afterwards. */
export type BattleEvent = {
  battle: string;
  /** In a shared fight, whose side is `home` just now. */
  ally?: SeatId;
} & (
  | { type: 'battleBegan'; opening: Battle }
  | { type: 'roundBegan'; round: number; first: SideName; tie: Roll | null }
  /** `move` is null for a Strike. `hit` is null if nothing landed, and is the attacker if it lost a Clash. */
  | {
      type: 'attacked';
      by: Fighter;
      move: MoveId | null;
      element: Type;
      /** Set on a blow that cost no dice now. */
      blow?: 'second' | 'woundUp' | 'parting';
      roll: Roll;
      defence: Defence;
      hit: { on: Fighter; damage: number; modifiers: Modifier[]; hp: number } | null;
    }
  /** A status move. If the foe resists, only what it does for its user follows. */
  | { type: 'usedMove'; by: Fighter; move: MoveId; defence: Defence }
  | { type: 'woundUp'; by: Fighter; move: MoveId; dice: number }
  | { type: 'affected'; by: Fighter; source: EffectSource; on: Fighter; change: EffectChange }
  | { type: 'breathed'; by: Fighter; pool: Pool; dice: number }
  | {
      type: 'suffered';
      on: Fighter;
      status: Status | 'trap';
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
  /** They have left a shared fight. */
  | { type: 'stoodBack'; seat: SeatId }
  | { type: 'battleEnded'; kind: BattleKind; result: BattleResult; home: Contestant; away: Contestant }
);

/** A lost gym battle has taught its leader's plan. */
export interface PlanLearned {
  type: 'planLearned';
  seat: SeatId;
  leader: string;
  plan: PlanId;
}

/** A side, as the end of a battle names it. A wild side goes by its legamon's name. */
export interface Contestant {
  seat: SeatId | null;
  name: string;
}
