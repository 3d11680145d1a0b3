// For tests: players, and a chronicle made of the events given.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event } from '@monster-trainer/engine/ichi';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import type { Seat } from '@monster-trainer/protocol/table';
import { type Chapter, chaptersOf } from './chronicle.ts';

const SEAT = {
  counter: 'leaf',
  person: null,
  covered: false,
  resigned: false,
  decision: 0,
  salt: null,
  lastMove: 0,
} as const;

export const playersNamed = (names: Record<SeatId, string>): Record<SeatId, Seat> =>
  Object.fromEntries(Object.entries(names).map(([seat, name]) => [seat, { ...SEAT, name }]));

/** An event that was not public. */
export const privately = (event: Event) => ({ own: true, event });

/** One list of events for each month, in a campaign of the seats `ann` and `bo`. */
export function chronicleOf(
  months: (Event | ReturnType<typeof privately>)[][],
  names = { ann: 'Ann', bo: 'Bo' },
): Chapter[] {
  const { open } = frontier({ ann: {}, bo: {} }).playerView('ann');
  const entries = months.flatMap((events, index) =>
    events.map((each) => ({
      move: index,
      chapter: index + 1,
      ...('own' in each ? each : { own: false, event: each }),
    })),
  );
  return chaptersOf(entries, { open, players: playersNamed(names) });
}
