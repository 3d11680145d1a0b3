// Occasions for an alert. They are read off a table, once to queue an alert and again to word it as it is sent.
import { REFEREE, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import { type AlertKind, belongs, type Person, seatById, seatOf } from '@monster-trainer/protocol/table';
import { isDormant, MOST_LAPSES } from '../table/by-post.ts';
import { seatsInPlay, type Table } from '../table/table.ts';

export interface Occasion {
  /** Or `REFEREE`. */
  seat: SeatId;
  /** `status` says that alerts are stopping or starting again, so it cannot be switched off. */
  kind: AlertKind | 'status';
  /** Tells it from the seat's other occasions of its kind. */
  id: string | number;
  text: string;
  /** When to tell of it. At once, if left out. */
  at?: number;
  /** When it stops being true, though nobody moves. */
  until?: number;
}

export type Occasions<G extends Shapes> = (
  state: G['state'],
  nameOf: (seat: SeatId) => string,
  now: number,
) => Occasion[];

/** Somebody who is at the table has moved by then, and needs no telling. */
export const TURN_GRACE_MS = 30_000;
/** After a pause this long, players can no longer be expected to be waiting for its end. */
export const LONG_PAUSE_MS = 3_600_000;

/** What is queued. */
export interface Alert {
  person: Person;
  kind: Occasion['kind'];
  /** Unique for the person within the game. What follows a `#` tells one time from another of the same occasion. */
  key: string;
  at: number;
  /** The seat's decision number when it arose. */
  decision: number;
  /** Only for an alert that no move raised. Any other is worded from the game when it is sent. */
  text?: string;
  /** The person was at the table when it happened. */
  seen?: true;
}

export interface WordedAlert extends Alert, Pick<Occasion, 'until'> {
  text: string;
  /** The player's name. */
  name: string;
}

/** These say that somebody is being waited for, or has an answer to read. Every other kind reports something that has just happened. */
const REMINDERS: Occasion['kind'][] = ['turn', 'deadline', 'desk', 'ruling'];

const DORMANT = `Nobody has moved for ${MOST_LAPSES} deadlines, so the game has stopped until somebody opens it.`;
const RESUMED = 'The game is under way again.';

const isHalted = (table: Table): boolean => table.phase === 'playing' && (table.paused || isDormant(table));

/** The last alert of a game, for each of `seats`. */
export const gameOver = (seats: SeatId[], result: string): Occasion[] =>
  seats.map((seat) => ({ seat, kind: 'status', id: 'over', text: `${result} There will be no more alerts.` }));

const toEveryone = (table: Table, id: string, text: string): Occasion[] =>
  seatsInPlay(table).map((seat) => ({ seat: seat.id, kind: 'status', id, text }));

const ofTheGame = (table: Table, occasions: Occasions<Shapes> | undefined, now: number): Occasion[] =>
  occasions && table.state ? occasions(table.state, (seat) => table.seats[seat]?.name ?? '', now) : [];

/** What an alert calls somebody with a seat or an office. Null for anybody else, who is sent none. */
export function addresseeAt(table: Table, person: Person): string | null {
  if (!belongs(table, person)) return null;
  return seatById(table, seatOf(table, person))?.name ?? (person === table.referee ? 'Referee' : 'Host');
}

/** Somebody who has said that they are away is told only that alerts are stopping or starting. */
export const isAway = (table: Table, person: Person): boolean =>
  seatById(table, seatOf(table, person))?.awayUntil !== undefined;

const holderOf = (table: Table, seat: SeatId): Partial<Table['seats'][SeatId]> =>
  seat === REFEREE ? { person: table.referee, name: 'Referee' } : (table.seats[seat] ?? {});

/** Only whoever holds a seat now is told of it. */
const addressed = (table: Table, occasions: Occasion[], now: number): WordedAlert[] =>
  occasions.flatMap(({ seat, kind, id, text, at, until }) => {
    const { person, name = '', decision = 0, covered, resigned } = holderOf(table, seat);
    if (!person || resigned || (covered && kind === 'turn') || (kind !== 'status' && isAway(table, person))) return [];
    const due = at ?? now + (kind === 'turn' ? TURN_GRACE_MS : 0);
    return { person, kind, key: `${kind} ${id}`, name, text, at: due, until, decision };
  });

/** The alerts that are true for a table's players at `now`. */
export function alertsAt(table: Table, occasions: Occasions<Shapes> | undefined, now: number): WordedAlert[] {
  if (isHalted(table)) return table.paused ? [] : addressed(table, toEveryone(table, 'dormant', DORMANT), now);
  const current = ofTheGame(table, occasions, now).filter(({ until }) => until === undefined || until > now);
  const resumed = table.phase === 'playing' ? toEveryone(table, 'resumed', RESUMED) : [];
  return addressed(table, [...current, ...resumed], now);
}

/** Falling dormant, waking, and the end of a long pause. Each can happen many times in a game. */
function changeOfPace(before: Table, after: Table, now: number): Occasion[] {
  if (after.phase !== 'playing' || after.paused || isHalted(before) === isHalted(after)) return [];
  if (isDormant(after)) return toEveryone(after, `dormant#${after.move}`, DORMANT);
  const long = isDormant(before) || now - (before.pausedAt ?? now) >= LONG_PAUSE_MS;
  return long ? toEveryone(after, `resumed#${after.move}`, RESUMED) : [];
}

/** The alerts that a move gives rise to. Resuming a game repeats its reminders, and nothing else. */
export function alertsRaised(
  before: Table,
  after: Table,
  occasions: Occasions<Shapes> | undefined,
  now: number,
): Alert[] {
  const earlier = ofTheGame(before, occasions, now);
  const isFresh = ({ seat, kind, id }: Occasion) => {
    const same = earlier.filter((other) => other.kind === kind && other.id === id);
    if (!REMINDERS.includes(kind)) return same.length === 0;
    const [was, is] = [before.seats[seat], after.seats[seat]];
    const sameHolder = was?.person === is?.person && was?.covered === is?.covered && was?.awayUntil === is?.awayUntil;
    return isHalted(before) || !sameHolder || !same.some((other) => other.seat === seat);
  };
  const raised = isHalted(after) ? [] : ofTheGame(after, occasions, now).filter(isFresh);
  return addressed(after, [...raised, ...changeOfPace(before, after, now)], now).map(unworded);
}

/** News, which whoever is `watching` has had already. What waits a while first is for somebody who has not acted on it. */
export const markSeen = (alerts: Alert[], watching: Person[], now: number): Alert[] =>
  alerts.map((alert) => (alert.at <= now && watching.includes(alert.person) ? { ...alert, seen: true } : alert));

export const unworded = ({ person, kind, key, at, decision }: Alert): Alert => ({ person, kind, key, at, decision });

/** A queued alert as it reads now, if its occasion still stands. */
export function wordedNow(alert: Alert, standing: WordedAlert[]): WordedAlert | undefined {
  const [occasion] = alert.key.split('#');
  return standing.find(
    ({ person, key, decision, until }) =>
      person === alert.person &&
      // Databases from before deadlines could be put off by an outage hold warnings keyed by their closing time.
      (occasion === key || (occasion === `deadline ${until}` && key.startsWith('deadline'))) &&
      (alert.kind !== 'turn' || decision === alert.decision),
  );
}
