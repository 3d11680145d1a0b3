// Occasions for an alert. They are read off a table, so one that has passed is simply no longer there.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { AlertKind, Person } from '@monster-trainer/protocol';
import type { Table } from '../table/table.ts';

export interface Occasion {
  seat: SeatId;
  kind: AlertKind;
  /** Tells it from the seat's other occasions of its kind. */
  id: string | number;
  text: string;
  /** When to tell of it. At once, if left out. */
  at?: number;
}

export type Occasions<G extends Shapes> = (state: G['state'], nameOf: (seat: SeatId) => string) => Occasion[];

/** Somebody who is at the table has moved by then, and needs no telling. */
export const TURN_GRACE_MS = 30_000;

export interface Alert {
  person: Person;
  kind: AlertKind;
  /** Unique for the person within the game. */
  key: string;
  /** The player's name. */
  name: string;
  text: string;
  at: number;
  /** The seat's decision number when it arose. */
  decision: number;
}

/** The alerts that a table warrants as it stands. */
export function alertsAt(table: Table, occasions: Occasions<Shapes> | undefined, now: number): Alert[] {
  if (!occasions || !table.state || table.phase !== 'playing' || table.paused) return [];
  return occasions(table.state, (seat) => table.seats[seat]?.name ?? '').flatMap(({ seat, kind, id, text, at }) => {
    const { person, name = '', decision = 0, covered } = table.seats[seat] ?? {};
    if (!person || (covered && kind === 'turn')) return [];
    const due = at ?? now + (kind === 'turn' ? TURN_GRACE_MS : 0);
    return { person, kind, key: `${kind} ${id}`, name, text, at: due, decision };
  });
}

/** The alerts that a move gives rise to. */
export function alertsRaised(
  before: Table,
  after: Table,
  occasions: Occasions<Shapes> | undefined,
  now: number,
): Alert[] {
  const standing = alertsAt(before, occasions, now);
  return alertsAt(after, occasions, now).filter(
    (alert) => !standing.some(({ person, key }) => person === alert.person && key === alert.key),
  );
}

export const stillStands = (alert: Alert, standing: Alert[]): boolean =>
  standing.some(
    ({ person, key, decision }) =>
      person === alert.person && key === alert.key && (alert.kind !== 'turn' || decision === alert.decision),
  );
