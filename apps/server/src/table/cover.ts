// A bot playing a person's seat for a while.
import type { SeatId } from '@monster-trainer/engine/core';
import type { ReturnCause } from './commands.ts';
import { type Draft, without } from './draft.ts';
import type { CoverReason, Table } from './table.ts';

/** Playing, or taking over, ends any cover. These end it too. */
const ENDED_BY: Record<CoverReason, ReturnCause[]> = { asked: [], idle: ['opened'], away: ['opened', 'reconnected'] };

export const endsCover = (table: Table, id: SeatId, sign: ReturnCause): boolean =>
  table.seats[id]?.covered === true && ENDED_BY[table.covers[id] ?? 'away'].includes(sign);

/** Without `asked`, it is forced on a player who is not playing. */
export function startCover(draft: Draft, id: SeatId, asked = false): void {
  const { table } = draft;
  const seat = table.seats[id];
  if (!seat?.person || seat.resigned || (seat.covered && !asked)) return;
  table.covers = { ...table.covers, [id]: asked ? 'asked' : draft.isHere(seat.person) ? 'idle' : 'away' };
  if (seat.covered) return;
  draft.changeSeat(id, { covered: true });
  draft.notices.push({ type: 'covered', name: seat.name });
}

/** For a seat that is changing hands, so nobody is said to be back. */
export function clearCover(draft: Draft, id: SeatId): void {
  const { table } = draft;
  if (table.seats[id]?.covered) draft.changeSeat(id, { covered: false });
  table.covers = without(table.covers, id);
  table.timeouts = without(table.timeouts, id);
}

export function endCover(draft: Draft, id: SeatId): void {
  const seat = draft.table.seats[id];
  if (!seat?.covered) return;
  clearCover(draft, id);
  draft.notices.push({ type: 'returned', name: seat.name });
}
