// A table: the lobby, host, seats, clocks and dice around one game. It is plain JSON, and it is what gets stored.
import { commitmentOf, REFEREE, type Ruleset, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import { type PackSummary, type Person, type Settings, seatOf, type TableView } from '@monster-trainer/protocol';
import type { Fresh } from '../secrets.ts';
import { finalSecret, firstEpoch, type Keys, revealedOf } from './epochs.ts';

export type Rules = Ruleset<Shapes>;

export interface LoadedPack {
  summary: PackSummary;
  /** What `setup` is given. It may hold spoilers, so it is never shown. */
  content: object;
}

export interface Table
  extends Omit<TableView<Shapes>, 'barred' | 'pausedAt' | 'pack' | 'secret' | 'revealed' | 'game'>,
    Keys {
  /** The code of the first table in a chain of rematches. People are the same throughout it. */
  series: string;
  pack: LoadedPack | null;
  /** Whoever has been referee during play. */
  sawHidden: Person[];
  /** When the host of an unattended game was last known to be present. */
  hostSeenAt: number | null;
  /** How many deadlines in a row have passed with no move by a person. */
  lapses: number;
  pausedAt: number | null;
  /** Numbers the next seat. A seat's id is never used twice. */
  seatsMade: number;
  barred: Person[];
  /** The spectators who were present when the table was locked. */
  admitted: Person[];
  /** The hash of the ticket that claims each reissued seat. */
  tickets: Record<SeatId, string>;
  /** The milliseconds left for each timed decision, as of this move. */
  clocks: Record<SeatId, number>;
  state: object | null;
}

export const DEFAULT_SETTINGS: Settings = {
  listed: false,
  lateJoin: false,
  locked: false,
  turnSeconds: null,
  botSpeed: 'brisk',
};

/** By post, people come when they can. */
export const defaultSettings = (rules: Rules): Settings => ({
  ...DEFAULT_SETTINGS,
  lateJoin: rules.unattended === true,
});

export function newTable(
  { code, secret }: Fresh,
  terms: Pick<Table, 'ruleset' | 'host' | 'options' | 'settings'>,
): Table {
  const keys = firstEpoch(secret);
  return {
    code,
    series: code,
    ruleset: terms.ruleset,
    move: 0,
    phase: 'lobby',
    host: terms.host,
    hostSeenAt: null,
    referee: null,
    sawHidden: [],
    settings: terms.settings,
    options: terms.options,
    pack: null,
    seating: [],
    seats: {},
    seatsMade: 0,
    paused: false,
    pausedAt: null,
    lapses: 0,
    muted: [],
    barred: [],
    admitted: [],
    tickets: {},
    clocks: {},
    ...keys,
    commitment: commitmentOf(keys.secret),
    salts: [],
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
  referee: table.referee,
  settings: table.settings,
  options: table.options,
  pack: table.pack?.summary ?? null,
  seating: table.seating,
  seats: table.seats,
  paused: table.paused,
  ...(table.pausedAt !== null && { pausedAt: table.pausedAt }),
  muted: table.muted,
  barred: table.barred.length,
  commitment: table.commitment,
  salts: table.salts,
  secret: table.phase === 'over' ? finalSecret(table, rules) : null,
  revealed: revealedOf(table),
  rematch: table.rematch,
  game: table.state && rules.view(table.state, null).open,
});

/** Whose private view and events a person gets: the referee's, a seat's, or nobody's. */
export const viewerOf = (table: Pick<Table, 'referee' | 'seats'>, person: Person | null): SeatId | null =>
  person !== null && person === table.referee ? REFEREE : seatOf(table, person);

export const seatsInPlay = (table: Table) =>
  table.seating.map((id) => Object.assign({ id }, table.seats[id])).filter(({ resigned }) => resigned === false);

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
  table.host === person || viewerOf(table, person) !== null;

export function whyNoEntry(table: Table, person: Person, ticket?: string): 'barred' | 'locked' | null {
  if (table.barred.includes(person)) return 'barred';
  if (!table.settings.locked || belongs(table, person) || table.admitted.includes(person)) return null;
  return holdsTicket(table, ticket) ? null : 'locked';
}
