// A table as everyone sees it: its lobby, seats and settings around a game.
import type { Counter, SeatId, Shapes } from '@monster-trainer/engine/core';
import type { FormerSeal } from './replay/seals.ts';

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
  /** No page offers a suggestion, an estimate of winning or a hint. */
  coachForbidden?: boolean;
}

export interface Seat {
  name: string;
  counter: Counter;
  /** Left out until its person has one. Read it with `faceOf`. */
  face?: number;
  /** Null for a bot. */
  person: Person | null;
  /** How well a bot plays this seat while it has no person. Read it with `levelOf`. */
  level?: BotLevel;
  /** A bot is playing until the person returns. */
  covered: boolean;
  /** Its player has said that they are away until then. It is removed when that time comes. */
  awayUntil?: number;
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
  /** Entries of any other kind, if it has some. */
  others?: number;
}

/** The secret of an epoch of the dice that has ended. Those of all earlier ones follow from it. */
export interface Revealed {
  epoch: number;
  secret: string;
}

/** What somebody can hold at a table: a seat, by its id, or an office. */
export type PlaceId = SeatId | 'host' | 'referee';

/** Somebody on a new device says that a place is theirs, and waits for the table to agree. */
export interface Ask {
  /** Shown to both sides, so that the table can check who is asking. */
  id: string;
  person: Person;
  place: PlaceId;
  at: number;
  approvals: Person[];
}

export type Phase = 'lobby' | 'playing' | 'over';

export interface TableView<G extends Shapes> {
  code: string;
  ruleset: string;
  /** The number of the last move. */
  move: number;
  phase: Phase;
  host: Person;
  /** The true host, while hosting is on loan to `host`. */
  lender?: Person;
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
  /** These three are left out while they are empty. */
  asks?: Ask[];
  /** Those whose place has moved to another device. */
  replaced?: Person[];
  /** The players of the last game, who may sit down though this rematch is locked. */
  expected?: Person[];
  /** The hash of the dice secret; the salts, fixed at the start; and the secret, once the game is over. */
  commitment: string;
  salts: string[];
  secret: string | null;
  /** The latest epoch to have ended, in a game that has them. */
  revealed: Revealed | null;
  /** The seals that restores from a backup have replaced, oldest first. Older replays lack the field. */
  formerSeals?: FormerSeal[];
  /** The code of the table that follows this one. */
  rematch: string | null;
  /** `game` was reached under earlier rules than today's, and is shown in today's shape. */
  formerRules?: boolean;
  game: G['open'] | null;
}

/** What is true only while the room is awake, and is never stored. */
export interface Presence {
  /** Everyone connected, seated or not, with the name that a spectator gave. */
  people: Record<Person, string>;
  /** When each seat's time runs out, by the server's clock: on its turn timer or its countdown, whichever is first. */
  timers: Record<SeatId, number>;
  /** The players and officials who are connected, but have done nothing for a while. */
  idle: Person[];
  /** While anybody is overdue: all the seats, or the host, that a live table is waiting for. */
  awaited: PlaceId[];
  /** Those of them that have kept it waiting for so long that they may be hurried. */
  overdue: PlaceId[];
  /** The countdowns that players have started on them. */
  countdowns: Record<PlaceId, Countdown>;
}

export interface Countdown {
  endsAt: number;
  /** Whether its player may still ask for more time. */
  mayExtend: boolean;
}

export const NOBODY_PRESENT: Presence = { people: {}, timers: {}, idle: [], awaited: [], overdue: [], countdowns: {} };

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
  | { type: 'handedOver' | 'hostingLent'; name: string; to: string }
  | { type: 'wentAway'; name: string; until: number }
  | { type: 'dueBack'; name: string }
  | { type: 'hurried'; name: string; by: string }
  | { type: 'extended' | 'hostReturned' | 'askApproved' | 'askRefused' | 'reassigned'; name: string }
  /** Deadlines were put off, because nobody could play for this long. */
  | { type: 'timeGivenBack'; minutes: number }
  | { type: 'started' | 'paused' | 'resumed' | 'restored' | 'rulesChanged' | 'rematch' };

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
        | 'notOverdue'
        | 'notWaiting'
        | 'noMoreTime'
        | 'nothingToUndo'
        | 'notByPost'
        | 'badReturn'
        | 'onlyLent'
        | 'noSuchAsk'
        | 'nobodyToAsk'
        | 'notYoursToAnswer'
        | 'tooManyAsks'
        | 'storedTooMuch'
        | 'gameTooLarge'
        | 'muted'
        | 'noSuchThread'
        | 'leftThread'
        | 'noSuchPost'
        | 'notYourPost'
        | 'wroteTooMuch'
        | 'tooManyLetters'
        | 'badRoll'
        | 'noDiceHere'
        | 'diceRevealed'
        | 'rollStands'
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

/** The seat with this id, if there is an id. */
export const seatById = <S>(table: { seats: Record<SeatId, S> }, id: SeatId | null | undefined): S | undefined =>
  id ? table.seats[id] : undefined;
