// A table: the lobby, host, seats, clocks and dice around one game. It is plain JSON, and it is what gets stored.

import { commitmentOf, REFEREE, type Ruleset, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import {
  type Ask,
  belongs,
  type PackSummary,
  type Person,
  type PlaceId,
  type Settings,
  seatOf,
  type TableView,
} from '@monster-trainer/protocol/table';
import type { Operation } from 'fast-json-patch';
import type { Fresh } from '../secrets.ts';
import { type DiceSecrets, finalSecret, firstEpoch, formerSealsOf, revealedOf } from './epochs.ts';
import type { FirstHolder } from './first-holders.ts';

export type Rules = Ruleset<Shapes>;

export interface LoadedPack {
  summary: PackSummary;
  /** What `setup` is given. It may hold spoilers, so it is never shown. */
  content: object;
}

/** Why a bot covers a seat: its player asked for it, or was connected but not playing, or was not connected. */
export type CoverReason = 'asked' | 'idle' | 'away';

/** How one move is taken back. */
export interface UndoStep {
  move: number;
  command: Shapes['command'];
  /** A JSON Patch from the game's state after the move to the one before. */
  change: Operation[];
  /** What everybody heard of it: which choice it was, or only something that followed from it. */
  heard?: 'choice' | 'something';
  chapter?: number;
  /** Anybody else's move makes it final. */
  shared?: true;
  until?: number;
}

type Derived = 'barred' | 'pack' | 'secret' | 'revealed' | 'formerSeals' | 'game';
type LeftOutWhenEmpty = 'lender' | 'pausedAt' | 'asks' | 'replaced' | 'expected';

export interface Table extends Omit<TableView<Shapes>, Derived | LeftOutWhenEmpty>, DiceSecrets {
  /** The code of the first table in a chain of rematches. People are the same throughout it. */
  series: string;
  pack: LoadedPack | null;
  /** By ruleset, what the host had chosen for each game that the lobby has been switched away from. */
  shelved: Record<string, Pick<Table, 'options' | 'pack'> & Pick<Settings, 'lateJoin'>>;
  lender: Person | null;
  asks: Ask[];
  replaced: Person[];
  expected: Person[];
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
  /** The same for those who are being hurried, with who began it. */
  countdowns: Record<PlaceId, { left: number; by: Person }>;
  /** The seats that have had more time for their present decision. */
  extended: SeatId[];
  /** How many decisions in a row each seat has run out of time on. */
  timeouts: Record<SeatId, number>;
  /** A covered seat that is not listed is `away`. */
  covers: Record<SeatId, CoverReason>;
  /** Of the seats that have changed hands in play, with null for a bot. It is absent until one has. */
  firstHolders?: Record<SeatId, FirstHolder | null>;
  /** The site's total of lost time, as far as this table's deadlines have been put off for it. */
  lost: number;
  /** What each seat may still take back, oldest first. Left out while nobody may. */
  undo?: Record<SeatId, UndoStep[]>;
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
    shelved: {},
    lender: null,
    asks: [],
    replaced: [],
    expected: terms.settings.locked ? [terms.host] : [],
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
    countdowns: {},
    extended: [],
    timeouts: {},
    covers: {},
    lost: 0,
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
  ...(table.lender !== null && { lender: table.lender }),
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
  ...(table.asks.length > 0 && { asks: table.asks }),
  ...(table.replaced.length > 0 && { replaced: table.replaced }),
  ...(table.expected.length > 0 && { expected: table.expected }),
  commitment: table.commitment,
  salts: table.salts,
  secret: table.phase === 'over' ? finalSecret(table, rules) : null,
  revealed: revealedOf(table),
  formerSeals: formerSealsOf(table, rules),
  rematch: table.rematch,
  ...(table.formerRules && { formerRules: true }),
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

/**
 * A bot plays for somebody who is away only once the others would be waiting, so an early return loses them nothing.
 * With everybody away that is never, and the game goes on by its deadlines alone.
 */
function keepsOthersWaiting(table: Table, rules: Rules, id: SeatId): boolean {
  if (!table.state) return false;
  if (rules.blocking?.(table.state).includes(id)) return true;
  const present = seatsInPlay(table).filter((seat) => seat.person && !seat.covered && seat.awayUntil === undefined);
  const waiting = rules.waitingOn(table.state);
  return present.length > 0 && present.every((seat) => !waiting.includes(seat.id));
}

/** Whether a bot makes this seat's next decision. */
export function botDecides(table: Table, rules: Rules, id: SeatId): boolean {
  const seat = table.seats[id];
  if (seat?.awayUntil !== undefined && keepsOthersWaiting(table, rules, id)) return true;
  return !seat?.person || seat.covered || (table.state !== null && rules.delegated(table.state).includes(id));
}

/** Resigned seats stay in the table, so latecomers may fill it only this many times over. */
const SEATS_EVER = 4;

/** Why `person`, or else a stranger, cannot sit down. */
export function whyNoSeat(
  table: Table,
  rules: Rules,
  person?: Person,
): 'gameOver' | 'locked' | 'lateJoinOff' | 'tableFull' | null {
  if (table.phase === 'over') return 'gameOver';
  if (table.settings.locked && !(person && table.expected.includes(person))) return 'locked';
  if (table.phase === 'playing' && !table.settings.lateJoin) return 'lateJoinOff';
  const full = seatsInPlay(table).length >= rules.maxSeats || table.seating.length >= SEATS_EVER * rules.maxSeats;
  return full ? 'tableFull' : null;
}

export const seatForTicket = (table: Table, ticket: string): SeatId | undefined =>
  Object.keys(table.tickets).find((seat) => table.tickets[seat] === commitmentOf(ticket));

export const holdsTicket = (table: Table, ticket?: string): boolean => !!ticket && !!seatForTicket(table, ticket);

/** Everybody whom the table belongs to. */
export const membersOf = (table: Table): Person[] => [
  ...new Set(
    [table.host, table.lender, table.referee, ...table.seating.map((id) => table.seats[id]?.person)].filter(
      (person) => typeof person === 'string',
    ),
  ),
];

export const isByPost = (table: Table, rules: Rules): boolean => rules.byPost?.(table.options, table.state) ?? false;

/** `person` is null for somebody who has not said who they are. */
export function whyNoEntry(table: Table, person: Person | null, ticket?: string): 'barred' | 'locked' | null {
  if (person && table.barred.includes(person)) return 'barred';
  if (!table.settings.locked || (person && (belongs(table, person) || table.admitted.includes(person)))) return null;
  return holdsTicket(table, ticket) ? null : 'locked';
}
