// The people at a table: who is present, and what each is shown.
import type { Shapes } from '@monster-trainer/engine/core';
import { CLOSED, type Person, type RoomView, type Speaker, seatOf } from '@monster-trainer/protocol';
import type { LiveTable } from '../table/live.ts';
import { botDecides, owing, viewerOf, viewOf } from '../table/table.ts';
import type { Guest } from './guest.ts';

/** A person has one socket at a time: a newer one takes over, and the older is told. */
export class Gathering {
  readonly guests = new Map<Person, Guest>();
  /** Rebuilt only when it changes, so that the mirror can skip it on an ordinary move. */
  people: Record<Person, string> = {};

  add(guest: Guest): void {
    const holder = this.guests.get(guest.person);
    const yields = holder && guest.yieldsTo(holder);
    (yields ? guest : holder)?.client.leave(CLOSED.takenOver);
    if (yields) return;
    this.guests.set(guest.person, guest);
    this.recount();
  }

  /** False for a socket that has been taken over, or shown out. */
  holds(guest: Guest): boolean {
    return this.guests.get(guest.person) === guest;
  }

  remove(guest: Guest): void {
    if (!this.holds(guest)) return;
    this.guests.delete(guest.person);
    this.recount();
  }

  recount(): void {
    this.people = Object.fromEntries([...this.guests].map(([person, { name }]) => [person, name]));
  }

  showOut(barred: Person[]): void {
    for (const guest of barred.flatMap((person) => this.guests.get(person) ?? [])) {
      guest.client.leave(CLOSED.kicked);
      this.remove(guest);
    }
  }

  roomView({ table, game: { ruleset }, stopwatch }: LiveTable): RoomView<Shapes> {
    const timed = owing(table, ruleset).filter((seat) => seat in table.clocks && !botDecides(table, ruleset, seat));
    const timers = Object.fromEntries(timed.map((seat) => [seat, stopwatch.startedAt + (table.clocks[seat] ?? 0)]));
    return { table: viewOf(table, ruleset), presence: { people: this.people, timers } };
  }
}

export function speakerOf({ table }: LiveTable, { person, name }: Guest): Speaker {
  const seat = seatOf(table, person);
  return { person, seat, name: table.seats[seat ?? '']?.name ?? name };
}

/** Sends a guest their private view, if it is not the one they have. */
export function sendSecret({ table, game }: LiveTable, guest: Guest): void {
  const viewer = viewerOf(table, guest.person);
  const secret = viewer && table.state ? game.ruleset.view(table.state, viewer).secret : null;
  const json = JSON.stringify(secret);
  if (json === guest.secret) return;
  guest.secret = json;
  guest.send('secret', { move: table.move, secret });
}
