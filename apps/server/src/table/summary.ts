// What the store keeps beside a table, to list and wake it without loading it.
import { type Listing, type Person, seatById, seatOf } from '@monster-trainer/protocol/table';
import { deadlineOf, isDormant, wakeAt } from './by-post.ts';
import { membersOf, type Rules, seatsInPlay, type Table, whyNoSeat } from './table.ts';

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
  /** The deadline that is running, and the site's total of lost time that it has been put off for. One at a set hour has no total. */
  closes?: { at: number; lost?: number };
  /** For a link's preview. A summary from before those has none of them. */
  host?: string | null;
  free?: number;
  champions?: string[];
}

/** Null for a host with no seat, whose name is not stored. */
export const hostName = (table: Table): string | null =>
  seatById(table, seatOf(table, table.lender ?? table.host))?.name ?? null;

/** How many strangers could sit down. */
export const freeSeats = (table: Table, rules: Rules): number =>
  whyNoSeat(table, rules) === null ? rules.maxSeats - seatsInPlay(table).length : 0;

export const championsOf = ({ state, seats }: Table, rules: Rules): string[] =>
  ((state && rules.outcome(state)?.winners) || []).flatMap((seat) => seats[seat]?.name ?? []);

const asked = ({ state, phase, paused }: Table, rules: Rules): string[] =>
  state && phase === 'playing' && !paused ? (rules.asked ?? rules.waitingOn)(state) : [];

/** The people who have something to decide, and have not said that they are away. */
function awaited(table: Table, rules: Rules): Person[] {
  const players = asked(table, rules).flatMap((id) => {
    const seat = table.seats[id];
    return seat?.person && seat.awayUntil === undefined ? seat.person : [];
  });
  const { referee, state, phase } = table;
  return referee && state && phase === 'playing' && rules.awaitsReferee?.(state) ? [...players, referee] : players;
}

export function summaryOf(table: Table, rules: Rules): Summary {
  const seats = table.seating.flatMap((id) => table.seats[id] ?? []);
  const free = freeSeats(table, rules);
  const closesAt = isDormant(table) ? null : deadlineOf(table, rules);
  const keepsHour = table.state && rules.keepsHour?.(table.state);
  return {
    code: table.code,
    series: table.series,
    locked: table.settings.locked,
    ruleset: table.ruleset,
    phase: table.phase,
    players: seats.map(({ name, counter, person }) => ({ name, counter, bot: person === null })),
    open: free > 0,
    free,
    host: hostName(table),
    champions: table.phase === 'over' ? championsOf(table, rules) : undefined,
    listed: table.settings.listed && !table.settings.locked && table.phase !== 'over' && seats.length > 0,
    unattended: rules.unattended === true,
    deadline: wakeAt(table, rules),
    people: membersOf(table),
    waitingOn: awaited(table, rules),
    period: table.state && table.phase === 'playing' ? rules.period?.(table.state) : undefined,
    closes: closesAt ? { at: closesAt, lost: keepsHour ? undefined : table.lost } : undefined,
  };
}
