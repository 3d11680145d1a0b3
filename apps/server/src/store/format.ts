// Versions of the stored table. A format is the shape of a Table, its game state and its moves.
import { type Game, monsterTrainer, withAllRulings } from '@monster-trainer/engine/trainer';
import type { Table } from '../table/table.ts';
import type { StoredMove } from './records.ts';

type MoveEvents = Pick<StoredMove, 'notices' | 'events'>;

/** The step from one format to the next. It is handed copies, and must give the same result every time. */
export interface Upgrade {
  table(older: Table): Table;
  /** Needed only if notices or events change shape, since old ones are still shown in logs and replays. */
  moveEvents?(older: MoveEvents): MoveEvents;
}

/** The entry at index N leads from format N + 1 to the next. Append only. */
export const UPGRADES: Upgrade[] = [
  {
    table: (older) =>
      older.ruleset === monsterTrainer.id && older.state
        ? { ...older, state: withAllRulings(older.state as Game) }
        : older,
  },
  {
    table: (older) => ({
      ...older,
      series: older.code,
      shelved: {},
      lender: null,
      asks: [],
      replaced: [],
      expected: [],
      countdowns: {},
      extended: [],
      timeouts: {},
      covers: {},
      lost: 0,
    }),
  },
];

/** What is stored is sound, but a later release wrote it. */
export class LaterRelease extends Error {}

export class Formats {
  readonly latest: number;

  constructor(private readonly upgrades: Upgrade[]) {
    this.latest = upgrades.length + 1;
  }

  check(format: number): void {
    if (!Number.isInteger(format) || format < 1) throw new Error(`There is no format ${format}`);
    if (format > this.latest) throw new LaterRelease(`This release reads formats up to ${this.latest}, not ${format}`);
  }

  table(table: Table, from: number, to = this.latest): Table {
    return this.#between(from, to).reduce((older, upgrade) => upgrade.table(structuredClone(older)), table);
  }

  move(move: StoredMove, from: number): StoredMove {
    return { ...move, ...this.moveEvents({ notices: move.notices, events: move.events }, from) };
  }

  moveEvents(moveEvents: MoveEvents, from: number): MoveEvents {
    return this.#between(from, this.latest).reduce(
      (older, upgrade) => upgrade.moveEvents?.(structuredClone(older)) ?? older,
      moveEvents,
    );
  }

  #between(from: number, to: number): Upgrade[] {
    this.check(from);
    this.check(to);
    if (to < from) throw new Error(`Format ${to} cannot follow format ${from}`);
    return this.upgrades.slice(from - 1, to - 1);
  }
}
