// Which events throw dice, and which of them throw together.
import { type Event, rollsIn } from '@monster-trainer/engine/trainer';

export type Reveal = Event & { type: 'revealed' };

export const isRolled = (event: Event): boolean => rollsIn(event).length > 0;

/** The roll of a battle move. */
const isStroke = (event: Event): boolean => 'side' in event && event.type !== 'obedience' && isRolled(event);

/** The rolls of two moves that were revealed together are one throw. Older replays have no reveal, and throw one by one. */
export const thrownWith = (event: Event, move: readonly Event[]): Event[] =>
  isStroke(event) && move.some(({ type }) => type === 'revealed') ? move.filter(isStroke) : [event];

/** An event's dice. A Guard hits back with the dice that it defended with, so its damage belongs to the Attack's row. */
export interface Thrown {
  event: Event;
  hitBack: number;
}

export function thrownOf(event: Event, move: readonly Event[]): Thrown {
  const next = move[move.indexOf(event) + 1];
  return { event, hitBack: next?.type === 'countered' ? next.damage : 0 };
}
