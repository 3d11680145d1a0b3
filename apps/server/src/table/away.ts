// A player by post who has said that they are away until some time. `botDecides` says when a bot plays for them.
import type { SeatId } from '@monster-trainer/engine/core';
import { LIMITS, seatOf } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import type { Draft } from './draft.ts';
import { isByPost, type Table } from './table.ts';

const DAY_MS = 24 * 3600 * 1000;

function endAbsence({ table }: Draft, id: SeatId): void {
  const held = table.seats[id];
  if (!held) return;
  const { awayUntil: _, ...seat } = held;
  table.seats = { ...table.seats, [id]: seat };
}

export const away: TableRule<'away'> = {
  during: ['playing'],
  apply(draft, person, { until }) {
    const { table, context } = draft;
    const id = seatOf(table, person);
    const seat = id === null ? undefined : table.seats[id];
    if (!id || !seat || seat.resigned) return { code: 'notSeated' };
    if (until === null) {
      if (seat.awayUntil !== undefined) draft.notices.push({ type: 'returned', name: seat.name });
      endAbsence(draft, id);
      return undefined;
    }
    if (!isByPost(table, context.rules)) return { code: 'notByPost' };
    if (until <= context.now || until > context.now + LIMITS.awayDays * DAY_MS) return { code: 'badReturn' };
    if (until !== seat.awayUntil) draft.notices.push({ type: 'wentAway', name: seat.name, until });
    draft.changeSeat(id, { awayUntil: until });
    return undefined;
  },
};

/** When the first of those who are away is due back. */
export function nextReturn({ seats }: Table): number | null {
  const times = Object.values(seats).flatMap(({ awayUntil }) => awayUntil ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

/** After every move. An absence is a person's, and it is a date, which no pause or outage puts off. */
export function endAbsences(draft: Draft, before: Table): void {
  const { table, context } = draft;
  for (const id of table.seating) {
    const seat = table.seats[id];
    if (seat?.awayUntil === undefined) continue;
    if (seat.resigned || seat.person !== before.seats[id]?.person || table.phase === 'over') endAbsence(draft, id);
    else if (seat.awayUntil <= context.now) {
      endAbsence(draft, id);
      draft.notices.push({ type: 'dueBack', name: seat.name });
    }
  }
}
