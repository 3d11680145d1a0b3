// Judging by activity who is really at a table, and who has kept it waiting. None of this is stored.
import type { SeatId } from '@monster-trainer/engine/core';
import { LIMITS, type Person, type PlaceId } from '@monster-trainer/protocol/table';
import { awaited } from './countdowns.ts';
import { membersOf, type Rules, type Table } from './table.ts';

/** In multiples of the site's patience, which is a minute unless the operator says otherwise. */
export const WAITS = {
  /** With no activity, until somebody counts as idle. */
  idle: 2,
  /** For a decision from somebody who is doing nothing, and from somebody who is busy on the page. */
  decision: 1,
  busyDecision: 3,
  /** For a host who is doing nothing. One in a lobby may be in another app, sending the invite. */
  pause: 2,
  lobby: 5,
  countdown: 0.5,
} as const;

const isSame = (one: string[], other: string[]): boolean =>
  one.length === other.length && one.every((item, at) => item === other[at]);

/** Those that it lacks are timed from `now`. */
function keepOnly(times: Map<string, number>, keys: string[], now: number): void {
  for (const key of times.keys()) if (!keys.includes(key)) times.delete(key);
  for (const key of keys) if (!times.has(key)) times.set(key, now);
}

export class Attendance {
  /** These are replaced only when they change, so that the mirror can skip them. */
  idle: Person[] = [];
  overdue: PlaceId[] = [];
  /** Whether more time could change either. */
  pending = false;

  readonly #activeAt = new Map<Person, number>();
  readonly #waitingSince = new Map<PlaceId, number>();
  /** Since when each seat had been waited for at its last few decisions, in case one is taken back. */
  readonly #settled = new Map<SeatId, { move: number; since: number }[]>();

  constructor(
    private readonly patienceMs: number,
    private readonly time: () => number,
  ) {}

  get countdownMs(): number {
    return WAITS.countdown * this.patienceMs;
  }

  /** Returns whether they had been missed. */
  noteActivity(person: Person, table: Table): boolean {
    this.#activeAt.set(person, this.time());
    return (
      this.idle.includes(person) ||
      this.overdue.some((place) => person === (place === 'host' ? table.host : table.seats[place]?.person))
    );
  }

  restartWait(seat: SeatId, move: number): void {
    const since = this.#waitingSince.get(seat);
    if (since === undefined) return;
    this.#settled.set(seat, [...(this.#settled.get(seat) ?? []), { move, since }].slice(-LIMITS.undoSteps));
    this.#waitingSince.delete(seat);
  }

  /** A decision that is taken back has been waited for all along. */
  resumeWait(seat: SeatId, move: number): void {
    const settled = this.#settled.get(seat) ?? [];
    const wait = settled.find((decision) => decision.move === move);
    if (!wait) return;
    this.#waitingSince.set(seat, wait.since);
    this.#settled.set(seat, settled.slice(0, settled.indexOf(wait)));
  }

  /** Returns whether anything changed. */
  update(table: Table, rules: Rules, people: Record<Person, string>): boolean {
    const now = this.time();
    const members = membersOf(table);
    const places = awaited(table, rules);
    keepOnly(this.#activeAt, members, now);
    keepOnly(this.#waitingSince, places, now);
    const patiences = (since = now) => (now - since) / this.patienceMs;
    const quiet = (person: Person | null | undefined) => patiences(this.#activeAt.get(person ?? table.host));

    const connected = table.phase === 'over' ? [] : members.filter((person) => person in people);
    const idle = connected.filter((person) => quiet(person) >= WAITS.idle);
    const overdue = places.filter((place) => {
      const waited = patiences(this.#waitingSince.get(place));
      if (place === 'host') return Math.min(waited, quiet(table.host)) >= (table.paused ? WAITS.pause : WAITS.lobby);
      return waited >= WAITS.busyDecision || Math.min(waited, quiet(table.seats[place]?.person)) >= WAITS.decision;
    });
    this.pending = idle.length < connected.length || overdue.length < places.length;
    if (isSame(idle, this.idle) && isSame(overdue, this.overdue)) return false;
    Object.assign(this, { idle, overdue });
    return true;
  }
}
