// A table as everyone sees it: its lobby, seats and settings around a game.
import type { Counter, SeatId, Shapes } from '@monster-trainer/engine/core';

/** Who somebody is at one table: a hash of their token. It is public, and opens nothing. */
export type Person = string;

/** How long a bot leaves for each roll to be watched before its next move, in milliseconds. */
export const BOT_SPEEDS = { relaxed: 1100, brisk: 500, instant: 0 } as const;
export type BotSpeed = keyof typeof BOT_SPEEDS;

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const TURN_SECONDS = { min: 5, max: 3600 } as const;

export interface Settings {
  /** Shown on the home page. */
  listed: boolean;
  /** Latecomers may take a seat once the game has begun. */
  lateJoin: boolean;
  /** Nobody new may join or watch. */
  locked: boolean;
  /** How long a decision may take before a bot makes it. */
  turnSeconds: number | null;
  botSpeed: BotSpeed;
}

export interface Seat {
  name: string;
  counter: Counter;
  /** Null for a bot. */
  person: Person | null;
  /** How well a bot plays this seat while it has no person. Read it with `levelOf`. */
  level?: BotLevel;
  /** A bot is playing until the person returns. */
  covered: boolean;
  resigned: boolean;
  /** How many commands the seat has played. A command must quote it. */
  decision: number;
  /** The last move that its person played, and not a bot for them. 0 before the first. */
  lastMove: number;
  salt: string | null;
  /** The names that it had before it changed hands, oldest first. Read them with `nameAt`. */
  formerNames?: FormerName[];
}

export interface FormerName {
  name: string;
  /** The move in which it was given up. */
  until: number;
}

/** All that is shown of a content pack: its name, and how much it holds. */
export interface PackSummary {
  name: string;
  species: number;
  moves: number;
  encounters: number;
}

/** The secret of an epoch of the dice that has ended. Those of all earlier ones follow from it. */
export interface Revealed {
  epoch: number;
  secret: string;
}

export type Phase = 'lobby' | 'playing' | 'over';

export interface TableView<G extends Shapes> {
  code: string;
  ruleset: string;
  /** The number of the last move. */
  move: number;
  phase: Phase;
  host: Person;
  referee: Person | null;
  settings: Settings;
  options: G['options'];
  pack: PackSummary | null;
  seating: SeatId[];
  seats: Record<SeatId, Seat>;
  paused: boolean;
  /** When the pause began, by the server's clock. Deadlines stand still from then. */
  pausedAt?: number;
  muted: Person[];
  /** How many people the host has removed. */
  barred: number;
  /** The hash of the dice secret; the salts, fixed at the start; and the secret, once the game is over. */
  commitment: string;
  salts: string[];
  secret: string | null;
  /** The latest epoch to have ended, in a game that has them. */
  revealed: Revealed | null;
  /** The code of the table that follows this one. */
  rematch: string | null;
  game: G['open'] | null;
}

/** What is true only while the room is awake, and is never stored. */
export interface Presence {
  /** Everyone connected, seated or not, with the name that a spectator gave. */
  people: Record<Person, string>;
  /** When each running turn timer ends, by the server's clock. */
  timers: Record<SeatId, number>;
}

export const NOBODY_PRESENT: Presence = { people: {}, timers: {} };

export interface RoomView<G extends Shapes> {
  table: TableView<G>;
  presence: Presence;
}

/** What happens at the table, as opposed to in the game. */
export type Notice =
  | { type: 'sat' | 'stood' | 'kicked' | 'muted' | 'unmuted' | 'hostChanged'; name: string }
  | { type: 'covered' | 'returned' | 'timedOut' | 'reissued' | 'claimed' | 'handedToBot'; name: string }
  /** `name` is blank when there is no referee any more. */
  | { type: 'refereeChanged'; name: string }
  | { type: 'levelChanged'; name: string; level: BotLevel }
  | { type: 'handedOver'; name: string; to: string }
  | { type: 'started' | 'paused' | 'resumed' | 'rematch' };

export type TableRefusal =
  | { code: 'badRequest'; reason: string }
  | { code: 'tooLong'; limit: number }
  | { code: 'tooFast'; retryIn: number }
  | {
      code:
        | 'hostOnly'
        | 'refereeOnly'
        | 'noReferee'
        | 'sawHidden'
        | 'notSeated'
        | 'alreadySeated'
        | 'tableFull'
        | 'locked'
        | 'lateJoinOff'
        | 'nameTaken'
        | 'nameMissing'
        | 'counterTaken'
        | 'lobbyOnly'
        | 'notStarted'
        | 'gameOver'
        | 'notOver'
        | 'nobodySeated'
        | 'paused'
        | 'stale'
        | 'noSuchSeat'
        | 'noSuchPerson'
        | 'stillHere'
        | 'notYourself'
        | 'badTicket'
        | 'muted'
        | 'notSaved'
        | 'serverFault';
    };

/** The seat of a person who was removed has no level, and nor has a bot stored before there were levels. */
export const levelOf = (seat: Seat): BotLevel => seat.level ?? 'normal';

/** What a seat was called when a move was made. */
export const nameAt = (seat: Pick<Seat, 'name' | 'formerNames'>, move: number): string =>
  seat.formerNames?.find(({ until }) => move < until)?.name ?? seat.name;

export const seatOf = (table: { seats: Record<SeatId, Seat> }, person: Person | null): SeatId | null =>
  (person && Object.keys(table.seats).find((id) => table.seats[id]?.person === person)) || null;
