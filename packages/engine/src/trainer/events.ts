// What happened, in codes. Events carry the names they need, so that a log can be worded long after.

import type { SeatId, ShownRoll } from '../core/ruleset.ts';
import type { TookBack } from '../core/undo.ts';
import type { BattleEvent, RewardEvent } from './battle/commands.ts';
import type { FormerEvent } from './former.ts';
import type { FreeEvent } from './free/commands.ts';
import type { MapEvent } from './map/events.ts';
import type { Roll } from './pool.ts';
import type { SetupEvent } from './setup/commands.ts';
import type { TurnEvent } from './turn/commands.ts';

export type Event =
  | { type: 'roundBegan'; round: number; last: boolean }
  | { type: 'lastRoundCalled'; round: number }
  | { type: 'gameEnded'; winners: SeatId[] }
  | { type: 'lateJoined' | 'resigned'; seat: SeatId }
  | TookBack
  | SetupEvent
  | TurnEvent
  | BattleEvent
  | RewardEvent
  | MapEvent
  | FreeEvent
  | FormerEvent;

/** The rolls that an event shows, in the order they were made. */
export function rollsIn(event: Event): (Roll & ShownRoll)[] {
  if (event.type === 'outflanked' && event.turned) return [event.contest.against, event.contest.own];
  if ('contest' in event) return [event.contest.own, event.contest.against];
  return 'roll' in event && event.roll ? [event.roll] : [];
}
