// A table: the lobby, host, seats, clocks and dice around one game. It is plain JSON, and it is what gets stored.
import { commitmentOf, type Ruleset, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import { type Listing, type Person, type Settings, seatOf, type TableView } from '@monster-trainer/protocol';
import type { Fresh } from '../secrets.ts';

export type Rules = Ruleset<Shapes>;

export interface Table extends Omit<TableView<Shapes>, 'barred' | 'secret' | 'game'> {
  /** Numbers the next seat. A seat's id is never used twice. */
  seatsMade: number;
  barred: Person[];
  /** The spectators who were present when the table was locked. */
  admitted: Person[];
  /** The hash of the ticket that claims each reissued seat. */
  tickets: Record<SeatId, string>;
  /** The milliseconds left for each timed decision, as of this move. */
  clocks: Record<SeatId, number>;
  secret: string;
  /** How many rolls each dice stream has made. */
  counters: Record<string, number>;
  state: object | null;
}

export const DEFAULT_SETTINGS: Settings = {
  listed: false,
  lateJoin: false,
  locked: false,
  turnSeconds: null,
  botSpeed: 'brisk',
};

export function newTable(
  { code, secret }: Fresh,
  terms: Pick<Table, 'ruleset' | 'host' | 'options' | 'settings'>,
): Table {
  return {
    code,
    ruleset: terms.ruleset,
    move: 0,
    phase: 'lobby',
    host: terms.host,
    settings: terms.settings,
    options: terms.options,
    seating: [],
    seats: {},
    seatsMade: 0,
    paused: false,
    muted: [],
    barred: [],
    admitted: [],
    tickets: {},
    clocks: {},
    secret,
    commitment: commitmentOf(secret),
    salts: [],
    counters: {},
    rematch: null,
    state: null,
  };
}

/** The spectator's view, from an allowlist. */
export const viewOf = (table: Table, rules: Rules): TableView<Shapes> => ({
  code: table.code,
  ruleset: table.ruleset,
  move: table.move,
  phase: table.phase,
  host: table.host,
  settings: table.settings,
  options: table.options,
  seating: table.seating,
  seats: table.seats,
  paused: table.paused,
  muted: table.muted,
  barred: table.barred.length,
  commitment: table.commitment,
  salts: table.salts,
  secret: table.phase === 'over' ? table.secret : null,
  rematch: table.rematch,
  game: table.state && rules.view(table.state, null).open,
});

export const seatsInPlay = (table: Table) =>
  table.seating.flatMap((id) => (table.seats[id]?.resigned === false ? [{ id, ...table.seats[id] }] : []));

/** The seats that owe a decision now. */
export const owing = (table: Table, rules: Rules): SeatId[] =>
  table.state && table.phase === 'playing' && !table.paused ? rules.waitingOn(table.state) : [];

/** Whether a bot makes this seat's next decision. */
export function botDecides(table: Table, rules: Rules, id: SeatId): boolean {
  const seat = table.seats[id];
  return !seat?.person || seat.covered || (table.state !== null && rules.delegated(table.state).includes(id));
}

/** Resigned seats stay in the table, so latecomers may fill it only this many times over. */
const SEATS_EVER = 4;

export function whyNoSeat(table: Table, rules: Rules): 'gameOver' | 'locked' | 'lateJoinOff' | 'tableFull' | null {
  if (table.phase === 'over') return 'gameOver';
  if (table.settings.locked) return 'locked';
  if (table.phase === 'playing' && !table.settings.lateJoin) return 'lateJoinOff';
  const full = seatsInPlay(table).length >= rules.maxSeats || table.seating.length >= SEATS_EVER * rules.maxSeats;
  return full ? 'tableFull' : null;
}

export const seatForTicket = (table: Table, ticket: string): SeatId | undefined =>
  Object.keys(table.tickets).find((seat) => table.tickets[seat] === commitmentOf(ticket));

export const holdsTicket = (table: Table, ticket?: string): boolean => !!ticket && !!seatForTicket(table, ticket);

/** Whether the table is somebody's own, so that no limit on spectators applies to them. */
export const belongs = (table: Table, person: Person): boolean =>
  table.host === person || seatOf(table, person) !== null;

export function whyNoEntry(table: Table, person: Person, ticket?: string): 'barred' | 'locked' | null {
  if (table.barred.includes(person)) return 'barred';
  if (!table.settings.locked || belongs(table, person) || table.admitted.includes(person)) return null;
  return holdsTicket(table, ticket) ? null : 'locked';
}

/** What the store keeps beside a table, to list and wake it without loading it. */
export interface Summary extends Omit<Listing, 'updatedAt'> {
  listed: boolean;
  deadline: number | null;
  people: Person[];
  waitingOn: Person[];
}

export function summaryOf(table: Table, rules: Rules): Summary {
  const seats = table.seating.flatMap((id) => table.seats[id] ?? []);
  return {
    code: table.code,
    ruleset: table.ruleset,
    phase: table.phase,
    players: seats.map(({ name, counter, person }) => ({ name, counter, bot: person === null })),
    open: whyNoSeat(table, rules) === null,
    listed: table.settings.listed && !table.settings.locked && table.phase !== 'over' && seats.length > 0,
    deadline: table.state && table.phase === 'playing' ? rules.deadline(table.state) : null,
    people: [table.host, ...seats.flatMap(({ person }) => person ?? [])],
    waitingOn: owing(table, rules).flatMap((id) => table.seats[id]?.person ?? []),
  };
}
