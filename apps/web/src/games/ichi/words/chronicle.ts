// The campaign's kept events, sorted into months, for the journal and the gazette to be written from.
import { type SeatId, withoutTakenBack } from '@monster-trainer/engine/core';
import { companyIn, type Event } from '@monster-trainer/engine/ichi';
import type { LogContext } from './events/voice.ts';
import { type Dated, withNames } from './names.ts';

export interface Entry extends Dated {
  /** The month. */
  chapter: number;
  /** It is not public. */
  own: boolean;
}

export interface Line extends Entry {
  context: LogContext;
}

export interface Chapter {
  month: number;
  lines: Line[];
}

export function chaptersOf(entries: Entry[], present: LogContext): Chapter[] {
  const chapters = new Map<number, Line[]>();
  for (const line of withNames(withoutTakenBack(entries), present)) {
    const { chapter } = line;
    const lines = chapters.get(chapter) ?? [];
    lines.push(line);
    chapters.set(chapter, lines);
  }
  return [...chapters].map(([month, lines]) => ({ month, lines })).sort((one, other) => one.month - other.month);
}

/** The seats that an event is about. */
export function seatsIn(event: Event): SeatId[] {
  const company = companyIn(event);
  if (company.length > 0) return [...company, ...('whom' in event && event.whom ? [event.whom] : [])];
  if (event.type === 'leagueBegan') return event.qualified;
  if (event.type === 'battleEnded') return [event.home, event.away].flatMap(({ seat }) => seat ?? []);
  if (event.type === 'matchDecided') return [event.winner, event.loser].flatMap(({ seat }) => seat ?? []);
  const seats = ['seat' in event && event.seat, 'to' in event && event.to, 'whom' in event && event.whom];
  return seats.filter((seat) => typeof seat === 'string');
}
