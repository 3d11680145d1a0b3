// A table played through the server's own reducer, with no room or socket, and the commits that would store it.
import { randomBytes } from 'node:crypto';
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { Person } from '@monster-trainer/protocol/table';
import { loadRegistry } from '../../server/src/registry.ts';
import { fresh } from '../../server/src/secrets.ts';
import { type Commit, commitOf, creationOf } from '../../server/src/store/records.ts';
import { gameOf } from '../../server/src/store/saves.ts';
import type { TableAct } from '../../server/src/table/commands.ts';
import { reduce } from '../../server/src/table/reduce.ts';
import { DEFAULT_SETTINGS, newTable, type Table } from '../../server/src/table/table.ts';

export const REGISTRY = await loadRegistry();

/** The reducer's context when nobody is connected and no time passes. */
const NO_SERVER = { elapsed: 0, people: {}, idle: [], overdue: [], countdownMs: 0, lost: 0 };

/** The commit that stores a table as it stands, as move 0 of a game with that code. */
export const firstCommitOf = (table: Table, code: string, at = Date.now()): Commit =>
  creationOf({ ...table, code, move: 0 }, at, gameOf(REGISTRY, table).ruleset);

export class TableRecorder {
  table: Table;
  readonly commits: Commit[];

  /** Seats `people`, of whom the first hosts, and starts the game. */
  constructor(ruleset: string, options: object, people: Person[], secret = fresh().secret) {
    const [host] = people;
    if (!host) throw new Error('A table needs a host');
    this.table = newTable({ ...fresh(), secret }, { ruleset, host, options, settings: DEFAULT_SETTINGS });
    this.commits = [firstCommitOf(this.table, this.table.code)];
    for (const [at, by] of people.entries())
      this.make({ by, command: { type: 'sit', name: `Player ${at + 1}`, salt: by } });
    this.make({ by: host, command: { type: 'start' } });
  }

  make(act: TableAct): void {
    const { table } = this;
    const rules = gameOf(REGISTRY, table).ruleset;
    const now = Date.now();
    const result = reduce(table, act, { rules, registry: REGISTRY, now, fresh, ...NO_SERVER });
    if (!result.ok) throw new Error(`${JSON.stringify(act.command)} was refused: ${result.refusal.code}`);
    // As a room names a request, so that it takes as much room to store.
    const request = `${act.by}:${randomBytes(8).toString('hex')}`;
    this.commits.push(commitOf(table, result, { act, request, at: now }, rules));
    this.table = result.table;
  }

  /** Plays a command as the person in `seat`, and returns the number of the decision that it answered. */
  play(seat: SeatId, command: Shapes['command']): number {
    const holder = this.table.seats[seat];
    if (!holder?.person) throw new Error(`Nobody sits in ${seat}`);
    this.make({ by: holder.person, command: { type: 'play', decision: holder.decision, command } });
    return holder.decision;
  }
}
