// What the store keeps beside a table, to list and wake it without loading it.
import type { Listing, Person } from '@monster-trainer/protocol/table';
import { deadlineOf, isDormant, wakeAt } from './by-post.ts';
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
  period?: number;
  /** The deadline that is running, and the site's total of lost time that it has been put off for. */
  closes?: { at: number; lost: number };
}

/** The people who have something to decide. */
function awaited(table: Table, rules: Rules): Person[] {
  const players = owing(table, rules).flatMap((id) => table.seats[id]?.person ?? []);
  const { referee, state, phase } = table;
  return referee && state && phase === 'playing' && rules.awaitsReferee?.(state) ? [...players, referee] : players;
}

export function summaryOf(table: Table, rules: Rules): Summary {
  const seats = table.seating.flatMap((id) => table.seats[id] ?? []);
  const closesAt = isDormant(table) ? null : deadlineOf(table, rules);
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
    waitingOn: awaited(table, rules),
    period: table.state && table.phase === 'playing' ? rules.period?.(table.state) : undefined,
    closes: closesAt ? { at: closesAt, lost: table.lost } : undefined,
  };
}
