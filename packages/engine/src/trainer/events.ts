// What happened, in codes. Events carry the names they need, so that a log can be worded long after.
import type { SeatId, ShownRoll } from '../core/ruleset.ts';
import type { Battle, BattleResult, Side } from './battle/battle.ts';
import type { Skill } from './game.ts';
import type { Special, Stat } from './monster.ts';
import type { Contest, Roll } from './pool.ts';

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

type SeatEvent = { seat: SeatId } & (
  | { type: 'lateJoined' | 'resigned' | 'turnBegan' | 'walkedAway' | 'pennantsCleared' }
  | { type: 'built'; name: string; place: number }
  | { type: 'madeMoney'; roll: Roll; coins: number }
  | { type: 'setOut'; roll: Roll; steps: number }
  | { type: 'moved'; path: number[] }
  | { type: 'hunted' | 'sought'; roll: Roll; found: number }
  | { type: 'leftFind'; name: string; place: number }
  | { type: 'soughtDuel'; roll: Roll; found: number }
  | { type: 'challenged' | 'duelLapsed'; target: SeatId }
  | { type: 'trained'; roll: Roll; name: string; marks: number }
  | { type: 'boughtMarks' | 'earnedMarks'; name: string; marks: number }
  | { type: 'studied'; skill: Skill; dice: number; coins: number }
  | { type: 'restedInCity' }
  | { type: 'camped'; roll: Roll; health: number }
  | { type: 'spentMarks'; name: string; stat: Stat; dice: number }
  | { type: 'renamed'; was: string; name: string }
  | { type: 'ranched'; name: string; coins: number }
  | { type: 'beatRival'; rival: string; coins: number; place: number }
  | { type: 'wonDuel'; loser: SeatId; coins: number }
  | { type: 'rankRose'; rank: number; round: number }
);

export type Event =
  | { type: 'dealt' }
  | { type: 'roundBegan'; round: number; last: boolean }
  | { type: 'lastRoundCalled'; round: number }
  | { type: 'gameEnded'; winners: SeatId[] }
  | SeatEvent
  | BattleEvent;

/** The rolls that an event shows, in the order they were made. */
export function rollsIn(event: Event): (Roll & ShownRoll)[] {
  if ('contest' in event) return [event.contest.own, event.contest.against];
  return 'roll' in event ? [event.roll] : [];
}
