// What the sentences of every area are made with.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event, EventOf, RolledCheck } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { type CampaignContext, nameOf } from '../../screens/context.ts';
import type { ActionEventType } from '../actions/index.ts';
import { wordBonus, wordFaces, wordOdds } from '../terms.ts';

export interface LogContext extends Pick<CampaignContext, 'open' | 'players'> {
  /** What trainers were called at the time. */
  names?: Record<SeatId, string>;
}

/** A sentence for each event of an area, or null for one that is not worth a line. Descriptors word the rest. */
export type Sentences<Area extends Event> = {
  [Type in Exclude<Area['type'], ActionEventType>]: (event: EventOf<Type>, context: LogContext) => string | null;
};

export const who = (context: LogContext, seat: SeatId): string => named(context.names?.[seat] || nameOf(context, seat));

/** A player's trainer, or one of the opposition. */
export const whoever = (context: LogContext, { seat, name }: { seat: SeatId | null; name: string }): string =>
  seat ? who(context, seat) : name;

/** Joins the sentences that apply. */
export const told = (...sentences: (string | false | null)[]): string => sentences.filter(Boolean).join(' ');

/** Text that somebody wrote, closed with a full stop if it has no ending of its own. */
export const stopped = (text: string): string => named(text) + (text === '' || /[.!?…]["”’)]?$/.test(text) ? '' : '.');

export const quoted = (text: string): string => (text === '' || /[“”]/.test(text) ? stopped(text) : `“${named(text)}”`);

/** "Climb, 2 in 6 (+1 for Rope): rolled 2, a pass." */
export function wordCheck(check: RolledCheck): string {
  const reasons = check.bonuses.length > 0 ? ` (${check.bonuses.map(wordBonus).join(', ')})` : '';
  return `${wordOdds(check)}${reasons}: rolled ${wordFaces(check)}, ${check.passed ? 'a pass' : 'a miss'}.`;
}
