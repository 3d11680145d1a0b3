// A battle: what a player may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import type { Special } from '../monster.ts';
import type { Contest, Roll } from '../pool.ts';
import type { Battle, BattleResult, Side } from './battle.ts';

export const BATTLE_ACTIONS = ['attack', 'guard', 'outflank', 'specialAttack', 'capture', 'escape'] as const;
export type BattleAction = (typeof BATTLE_ACTIONS)[number];

/** The moves with which a Monster may go wild. */
export const WILD_ACTIONS: readonly BattleAction[] = ['attack', 'outflank', 'specialAttack'];

/** One side's choice for a round. It has the shape of the command that makes it. */
export interface Play {
  type: BattleAction;
  wild?: boolean;
}

export const battleCommands = ({ command, boolean }: TrainerFields) => [
  ...BATTLE_ACTIONS.map((action) => command(action, { wild: boolean.optional() })),
  command('autoBattle', { on: boolean }),
];

export type BattleRefusal = { code: 'noSpecialAttack' | 'wildOnly' | 'fullyTame' | 'cannotGoWild' };

/** Why a rival's move is not their tell: a feint against the textbook answer, or a read of a famous Monster. */
export type Bluff = 'feint' | 'read';

/** `seat` is whose battle it is; `side` is who acts, with a Monster called `name`, against one called `foe`. */
export interface Blow {
  seat: SeatId;
  side: Side;
  name: string;
  foe: string;
}

/** In each, `damage` comes off the foe, except that a Provoked Monster's thrashing comes off itself. */
export type BlowEvent = Blow &
  (
    | { type: 'obedience'; contest: Contest; obeyed: boolean }
    | { type: 'attacked'; contest: Contest; damage: number; guarded: boolean }
    | { type: 'countered' | 'thrashed'; damage: number }
    /** Its Guard met no Attack, and it loses `dice` of Defending. */
    | { type: 'wearied'; dice: number }
    | { type: 'usedSpecial'; roll: Roll; special: Special; dice: number; damage: number }
    /** When both Outflank there is one contest, and `side` is its winner. It is `turned` if that side rolled second. */
    | { type: 'outflanked'; contest: Contest; won: boolean; damage: number; turned?: true }
    | { type: 'triedEscape' | 'triedCapture'; contest: Contest; won: boolean }
  );

/** What frames a round's blows. */
export type RoundEvent = { seat: SeatId } & (
  | { type: 'chose'; side: Side }
  | {
      type: 'revealed';
      plays: Record<Side, Play>;
      names: Record<Side, string>;
      tell: BattleAction | null;
      bluff: Bluff | null;
    }
  | { type: 'nextRound'; round: number; tell: BattleAction | null }
);

export type BattleEvent =
  | { type: 'battleBegan'; seat: SeatId; battle: Battle }
  | RoundEvent
  | BlowEvent
  | { type: 'battleEnded'; seat: SeatId; result: BattleResult; home: string; away: string };

export type RewardEvent = { seat: SeatId } & (
  | { type: 'earnedMarks'; name: string; marks: number }
  /** `roll` is for the purse. An old replay's has none. */
  | { type: 'beatRival'; rival: string; coins: number; place: number; roll?: Roll }
  | { type: 'grewFamous'; name: string; fame: number }
  | { type: 'wonDuel'; loser: SeatId }
  | { type: 'rankRose'; rank: number; round: number }
  /** Every Monster in the team gains the marks. */
  | { type: 'teamGrew'; marks: number }
  | { type: 'pennantsCleared' }
);
