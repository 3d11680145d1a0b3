// A battle: what a player may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import type { Special } from '../monster.ts';
import type { Contest, Roll } from '../pool.ts';
import type { Battle, BattleResult, Side } from './battle.ts';

export const BATTLE_ACTIONS = ['attack', 'specialAttack', 'outflank', 'escape', 'capture'] as const;
export type BattleAction = (typeof BATTLE_ACTIONS)[number];

export const battleCommands = ({ command, boolean }: TrainerFields) => [
  ...BATTLE_ACTIONS.map((action) => command(action)),
  command('letGo'),
  command('autoBattle', { on: boolean }),
];

export type BattleRefusal = { code: 'noSpecialAttack' | 'specialUsed' | 'hasAdvantage' | 'wildOnly' | 'notCaught' };

/** `seat` is whose battle it is; `side` is who acts, with a Monster called `name`, against one called `foe`. */
export interface Blow {
  seat: SeatId;
  side: Side;
  name: string;
  foe: string;
}

export type BlowEvent = Blow &
  (
    | { type: 'obedience'; contest: Contest; obeyed: boolean }
    | { type: 'attacked'; contest: Contest; damage: number }
    | { type: 'usedSpecial'; roll: Roll; special: Special; dice: number }
    | { type: 'outflanked' | 'triedEscape' | 'triedCapture'; contest: Contest; won: boolean }
  );

export type BattleEvent =
  | { type: 'battleBegan'; seat: SeatId; battle: Battle; contest: Contest }
  | BlowEvent
  | { type: 'battleEnded'; seat: SeatId; result: BattleResult; home: string; away: string };

export type RewardEvent = { seat: SeatId } & (
  | { type: 'earnedMarks'; name: string; marks: number }
  | { type: 'beatRival'; rival: string; coins: number; place: number }
  | { type: 'wonDuel'; loser: SeatId; coins: number }
  | { type: 'rankRose'; rank: number; round: number }
  | { type: 'pennantsCleared' }
);
