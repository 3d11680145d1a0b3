// Every event of Ichi Plains, and the dice that they show.

import type { SeatId, ShownRoll } from '../core/ruleset.ts';
import type { TookBack } from '../core/undo.ts';
import type { BattleEvent, BattleMoneyCause, BattleXpCause, PlanLearned } from './battle/commands.ts';
import type { OfType } from './commands.ts';
import type {
  ExpeditionEvent,
  ExpeditionMoneyCause,
  ExpeditionRankCause,
  ExpeditionXpCause,
} from './expedition/commands.ts';
import type { FolkEvent, FolkMoneyCause } from './folk/commands.ts';
import type { Thing } from './items.ts';
import type { LeagueEvent } from './league/events.ts';
import type { MonthEvent, MonthMoneyCause, MonthRankCause, MonthXpCause } from './month/commands.ts';
import type { OwnPlanEvent } from './own-plan/commands.ts';
import type { PartyEvent } from './party/commands.ts';
import type { DeskEvent } from './referee/commands.ts';
import type { StagingEvent } from './staging/commands.ts';
import type { StandingEvent } from './standing/commands.ts';
import type { StoryEvent, StoryMoneyCause } from './story/commands.ts';
import type { TeamEvent, TeamXpCause } from './team/commands.ts';

export interface Roll {
  sides: number;
  faces: number[];
}

export type XpCause = MonthXpCause | ExpeditionXpCause | BattleXpCause | TeamXpCause;
export type RankCause = MonthRankCause | ExpeditionRankCause;
export type MoneyCause = MonthMoneyCause | ExpeditionMoneyCause | BattleMoneyCause | FolkMoneyCause | StoryMoneyCause;

export type RewardEvent = { seat: SeatId } & (
  | { type: 'xp'; names: string[]; amount: number; cause: XpCause }
  | { type: 'rank'; amount: number; rank: number; cause: RankCause }
  | { type: 'money'; amount: number; cause: MoneyCause }
  /** `stored` of them found no room in the pack, and were sent on to storage. */
  | { type: 'gained'; thing: Thing; count: number; stored: number }
  | { type: 'mislaid'; thing: Thing }
  | { type: 'injured'; filled: number }
);

export type Event =
  | MonthEvent
  | LeagueEvent
  | ExpeditionEvent
  | PartyEvent
  | BattleEvent
  | PlanLearned
  | TeamEvent
  | FolkEvent
  | StoryEvent
  | StandingEvent
  | TookBack
  | OwnPlanEvent
  | StagingEvent
  | DeskEvent
  | RewardEvent;
export type EventOf<Type extends Event['type']> = OfType<Event, Type>;

/** Whatever has `faces` is a roll, and an event's fields stand in the order in which they were rolled. */
function rollsWithin(value: unknown): Roll[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('faces' in value) return [{ sides: 6, ...(value as Pick<Roll, 'faces'>) }];
  return Object.values(value).flatMap(rollsWithin);
}

export function rollsIn(event: Event): ShownRoll[] {
  const seat = 'seat' in event ? event.seat : 'by' in event ? event.by.seat : 'on' in event ? event.on.seat : null;
  return rollsWithin(event).map(({ sides, faces }) => ({ seat, sides, faces }));
}
