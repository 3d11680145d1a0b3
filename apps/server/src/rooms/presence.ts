// The people at a table: who is present, and what each is shown.

import { type SeatId, type Shapes, sameName } from '@monster-trainer/engine/core';
import {
  belongs,
  CLOSED,
  changeBetween,
  LIMITS,
  type Person,
  type Presence,
  type RoomView,
  type Speaker,
  seatOf,
} from '@monster-trainer/protocol/table';
import { awaited } from '../table/countdowns.ts';
import type { LiveTable } from '../table/live.ts';
import { aliasesOf } from '../table/names.ts';
import { botDecides, membersOf, owing, type Table, viewerOf, viewOf } from '../table/table.ts';
import { undoOfferFor } from '../table/undo.ts';
import { type MoveEvents, privateEventsOf } from './history.ts';
import type { Peer } from './peer.ts';

/** A person may be at the table on several screens at once. Each tab has one socket: its latest. */
export class RoomPresence {
  /** Each person's sockets, oldest first. */
  readonly #peers = new Map<Person, Peer[]>();
  /** With the name that each gave to watch under. Replaced only when it changes, so that the mirror can skip it. */
  people: Record<Person, string> = {};

  get peers(): Peer[] {
    return ([] as Peer[]).concat(...this.#peers.values());
  }

  socketsOf(person: Person): Peer[] {
    return this.#peers.get(person) ?? [];
  }

  /** Those that the players are connected from, or else the spectators. */
  addressesAt(table: Table): string[] {
    const players = membersOf(table).flatMap((person) => this.socketsOf(person));
    return [...new Set((players.length > 0 ? players : this.peers).map(({ reservation }) => reservation.network))];
  }

  add(peer: Peer): void {
    const { person, reservation } = peer;
    const sockets = [...this.socketsOf(person), peer].sort((a, b) => a.reservation.order - b.reservation.order);
    const ofTab = sockets.filter((other) => reservation.tab && other.reservation.tab === reservation.tab);
    const outdated = ofTab.slice(0, -1);
    const kept = sockets.filter((other) => !outdated.includes(other)).slice(-LIMITS.socketsPerPerson);
    this.#peers.set(person, kept);
    if (!(person in this.people)) this.rename(person, '');
    for (const other of sockets) if (!kept.includes(other)) other.client.leave(CLOSED.takenOver);
  }

  /** False for a socket that has been replaced or closed by the room. */
  holds(peer: Peer): boolean {
    return this.socketsOf(peer.person).includes(peer);
  }

  remove(peer: Peer): void {
    if (!this.holds(peer)) return;
    const { person } = peer;
    const others = this.socketsOf(person).filter((other) => other !== peer);
    this.#peers.set(person, others);
    if (others.length > 0) return;
    this.#peers.delete(person);
    const { [person]: _, ...people } = this.people;
    this.people = people;
  }

  rename(person: Person, name: string): void {
    if (this.#peers.has(person)) this.people = { ...this.people, [person]: name };
  }

  close(peers: Peer[], code: number): void {
    for (const peer of peers) {
      peer.client.leave(code);
      this.remove(peer);
    }
  }

  /** Whether a name is that of another player or official, so that chat under it would be mistaken for theirs. */
  isTaken({ table, game }: LiveTable, name: string, person: Person): boolean {
    const others = membersOf(table).filter((other) => other !== person);
    const aliases = Object.entries(aliasesOf(table, game.ruleset)).filter(([seat]) => seat !== seatOf(table, person));
    const taken = [...others.map((other) => this.#nameOf(table, other)), ...aliases.map(([, alias]) => alias)];
    return name !== '' && taken.some((other) => sameName(name, other));
  }

  speakerOf(live: LiveTable, person: Person): Speaker {
    const { table } = live;
    const seat = seatOf(table, person);
    const name = this.#nameOf(table, person);
    // A player may have sat down under a spectator's name since they gave it.
    const isSpectator = !belongs(table, person);
    return { person, seat, name: isSpectator && this.isTaken(live, name, person) ? '' : name };
  }

  roomView(live: LiveTable): RoomView<Shapes> {
    const { idle, overdue } = live.attendance;
    // Sent only when it is needed, since it would change at every move.
    const waitedFor = overdue.length > 0 ? awaited(live.table, live.game.ruleset) : [];
    return {
      table: viewOf(live.table, live.game.ruleset),
      presence: { people: this.people, idle, awaited: waitedFor, overdue, ...timesOf(live) },
    };
  }

  #nameOf(table: Table, person: Person): string {
    const seat = seatOf(table, person);
    return (seat ? table.seats[seat]?.name : this.people[person]) ?? '';
  }
}

function timesOf({ table, game: { ruleset }, stopwatch }: LiveTable): Pick<Presence, 'timers' | 'countdowns'> {
  const timers: Presence['timers'] = {};
  const countdowns: Presence['countdowns'] = {};
  for (const seat of owing(table, ruleset)) {
    const left = table.clocks[seat];
    if (left !== undefined && !botDecides(table, ruleset, seat)) timers[seat] = stopwatch.endOf(left);
  }
  for (const [place, { left }] of Object.entries(table.countdowns)) {
    const endsAt = stopwatch.endOf(left);
    countdowns[place] = { endsAt, mayExtend: place in table.seats && !table.extended.includes(place) };
    if (place in table.seats) timers[place] = Math.min(endsAt, timers[place] ?? endsAt);
  }
  return { timers, countdowns };
}

/** Whose private view and events go down this socket. */
export const viewerFor = (table: Table, { person, reservation }: Peer): SeatId | null =>
  reservation.spectate ? null : viewerOf(table, person);

/** Sends a socket what has changed in its private view, and what it alone hears of `move`, if there is anything. */
export function sendSecret({ table, game }: LiveTable, peer: Peer, move?: MoveEvents): void {
  const viewer = viewerFor(table, peer);
  const secret = viewer && table.state ? game.ruleset.view(table.state, viewer).secret : null;
  const undo = undoOfferFor(table, viewer);
  const change = changeBetween({ secret: peer.secret, undo: peer.undo }, { secret, undo });
  const events = move && privateEventsOf(move, viewer);
  peer.secret = secret;
  peer.undo = undo;
  if (change.length > 0 || events) peer.send('secret', { move: table.move, change, events });
}
