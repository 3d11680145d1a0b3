// What the store keeps beside a table, to list and wake it without loading it.
import type { Listing, Person } from '@monster-trainer/protocol/table';
import { wakeAt } from './by-post.ts';
import { membersOf, owing, type Rules, type Table, whyNoSeat } from './table.ts';

export interface Summary extends Omit<Listing, 'updatedAt'> {
  /** A summary stored before rematches were chained has none: its table is the first of its series. */
  series?: string;
  /** Nor has it this. */
  locked?: boolean;
  listed: boolean;
  unattended: boolean;
  /** When the table must be awake, though nobody is at it. */
  deadline: number | null;
  people: Person[];
  waitingOn: Person[];
}

export function summaryOf(table: Table, rules: Rules): Summary {
  const seats = table.seating.flatMap((id) => table.seats[id] ?? []);
  return {
    code: table.code,
    series: table.series,
    locked: table.settings.locked,
    ruleset: table.ruleset,
    phase: table.phase,
    players: seats.map(({ name, counter, person }) => ({ name, counter, bot: person === null })),
    open: whyNoSeat(table, rules) === null,
    listed: table.settings.listed && !table.settings.locked && table.phase !== 'over' && seats.length > 0,
    unattended: rules.unattended === true,
    deadline: wakeAt(table, rules),
    people: membersOf(table),
    waitingOn: owing(table, rules).flatMap((id) => table.seats[id]?.person ?? []),
  };
}
