// What somebody gets back by showing that they are there: their seat from a bot, and hosting from whoever borrowed it.
import { type Person, seatOf } from '@monster-trainer/protocol/table';
import type { ReturnCause } from './commands.ts';
import { endCover, endsCover } from './cover.ts';
import { type Draft, type RuleResult, without } from './draft.ts';
import type { Table } from './table.ts';

export function isAwaited(table: Table, person: Person, sign: ReturnCause): boolean {
  const seat = seatOf(table, person);
  if (seat && endsCover(table, seat, sign)) return true;
  // A sleeping laptop reconnects with nobody at it.
  if (sign === 'reconnected') return false;
  return (
    table.lender === person ||
    (table.host === person && 'host' in table.countdowns) ||
    (!!seat && seat in table.tickets)
  );
}

export function welcomeBack(draft: Draft, person: Person, sign: ReturnCause): RuleResult {
  const { table } = draft;
  if (!isAwaited(table, person, sign)) return { code: 'stale' };
  const seat = seatOf(table, person);
  if (seat && endsCover(table, seat, sign)) endCover(draft, seat);
  if (sign === 'reconnected') return undefined;
  if (seat) draft.dropTicket(seat);
  if (table.lender === person) {
    Object.assign(table, { host: person, lender: null });
    draft.notices.push({ type: 'hostReturned', name: draft.nameOf(person) });
  }
  if (table.host === person) table.countdowns = without(table.countdowns, 'host');
  return undefined;
}
