// A move at the table while it is being worked out, and the way from it into the game's rules.
import {
  type Act,
  type Applied,
  committedDice,
  type LoggedRoll,
  type SeatId,
  type Shapes,
  type Told,
  type World,
} from '@monster-trainer/engine/core';
import {
  isActive,
  type Notice,
  type Person,
  type PlaceId,
  type Refusal,
  type Seat,
  seatById,
  seatOf,
} from '@monster-trainer/protocol/table';
import type { GameRegistry } from '../registry.ts';
import type { Fresh } from '../secrets.ts';
import type { Rules, Table } from './table.ts';

/** All that the table reducer may know of the outside world. */
export interface ReducerContext {
  rules: Rules;
  /** The games that a lobby may change to. */
  registry: GameRegistry;
  now: number;
  /** How long the turn clocks have run since the last move. Time asleep or down is not in it. */
  elapsed: number;
  /** Who is connected, with the names that spectators gave. */
  people: Record<Person, string>;
  idle: Person[];
  overdue: PlaceId[];
  /** How long a countdown lasts. */
  countdownMs: number;
  /** All the time, since the site began, in which nobody could play. */
  lost: number;
  /** When the last of that time ended. A sleeping table may be given it back much later. */
  backAt?: number;
  fresh(): Fresh;
}

/** A refusal, or nothing if the command went through. */
export type RuleResult = Refusal<Shapes> | undefined;

/** The same record if it has no such key, so that nothing looks changed. */
export function without<T>(record: Record<string, T>, key: string): Record<string, T> {
  if (!(key in record)) return record;
  const { [key]: _, ...rest } = record;
  return rest;
}

/** `table` is a shallow copy: its fields may be replaced, but nothing inside them is ever changed in place. */
export class Draft {
  readonly table: Table;
  readonly notices: Notice[] = [];
  readonly events: Told<Shapes['event']>[] = [];
  readonly rolls: LoggedRoll[] = [];
  /** A new table, to be stored in the same transaction. */
  spawned: Table | null = null;
  /** The seat whose decision this move settles, and whose clock therefore starts again. */
  decided: SeatId | null = null;
  /** Whether the game took a seat's command as a free choice. */
  wasFree = false;
  /** The move that this one takes back. */
  tookBack: { seat: SeatId; move: number } | null = null;

  constructor(
    table: Table,
    readonly context: ReducerContext,
  ) {
    this.table = { ...table, move: table.move + 1 };
  }

  changeSeat(id: SeatId, change: Partial<Seat>): void {
    const seat = this.table.seats[id];
    if (!seat) throw new Error(`There is no seat ${id}`);
    this.table.seats = { ...this.table.seats, [id]: { ...seat, ...change } };
  }

  dropTicket(id: SeatId): void {
    this.table.tickets = without(this.table.tickets, id);
  }

  isHere(person: Person | null): boolean {
    return person !== null && person in this.context.people;
  }

  isActive(person: Person | null): boolean {
    return isActive(this.context, person);
  }

  nameOf(person: Person): string {
    return seatById(this.table, seatOf(this.table, person))?.name ?? this.context.people[person] ?? '';
  }

  setUp(): void {
    const { options, seating, pack } = this.table;
    this.#withDice((world) => ({ ok: true, ...this.context.rules.setup(options, seating, world, pack?.content) }));
  }

  apply(act: Act<Shapes>): RuleResult {
    const { state } = this.table;
    if (!state) return { code: 'notStarted' };
    return this.#withDice((world) => this.context.rules.apply(state, act, world));
  }

  #withDice(run: (world: World) => Applied<Shapes>): RuleResult {
    const { table, context } = this;
    const dice = committedDice(table, table.counters);
    // The end of a pause puts off every deadline by its whole length, one that was set during it included.
    const result = run({ dice, now: (context.rules.postpone && table.pausedAt) || context.now });
    if (!result.ok) return result.refusal;
    table.state = result.state;
    table.phase = context.rules.outcome(result.state) ? 'over' : 'playing';
    this.wasFree = result.free === true;
    table.counters = dice.counters;
    this.events.push(...result.events);
    this.rolls.push(...dice.log);
    return undefined;
  }
}
