// A table played through the server's own reducer, with no room or socket, and the commits that would store it.

import type { Person } from '@monster-trainer/protocol/table';
import { loadRegistry } from '../../server/src/registry.ts';
import { fresh } from '../../server/src/secrets.ts';
import { type Commit, commitOf, creationOf } from '../../server/src/store/records.ts';
import type { TableAct } from '../../server/src/table/commands.ts';
import { reduce } from '../../server/src/table/reduce.ts';
import { DEFAULT_SETTINGS, newTable, type Rules, type Table } from '../../server/src/table/table.ts';
import { UNATTENDED } from './unattended.ts';

const registry = await loadRegistry();

function rulesOf(ruleset: string): Rules {
  const game = registry.get(ruleset);
  if (!game) throw new Error(`There is no ruleset ${ruleset}`);
  return game.ruleset;
}

/** Stores a table as it stands, as the first move of a game with no past. */
export const pastless = (table: Table, code: string, at = Date.now()): Commit =>
  creationOf({ ...table, code, move: 0 }, at, rulesOf(table.ruleset));

export class Scribe {
  table: Table;
  readonly commits: Commit[];

  /** Seats `people`, of whom the first hosts, and starts the game. */
  constructor(ruleset: string, options: object, people: Person[], secret: string) {
    const [host = ''] = people;
    this.table = newTable({ ...fresh(), secret }, { ruleset, host, options, settings: DEFAULT_SETTINGS });
    this.commits = [pastless(this.table, this.table.code)];
    for (const [at, by] of people.entries())
      this.make({ by, command: { type: 'sit', name: `Trainer ${at + 1}`, salt: by } });
    this.make({ by: host, command: { type: 'start' } });
  }

  make(act: TableAct): void {
    const { table } = this;
    const rules = rulesOf(table.ruleset);
    const now = Date.now();
    const result = reduce(table, act, { rules, registry, now, fresh, ...UNATTENDED });
    if (!result.ok) throw new Error(`${JSON.stringify(act.command)} was refused: ${result.refusal.code}`);
    this.commits.push(commitOf(table, result, { act, request: `${table.move}`, at: now }, rules));
    this.table = result.table;
  }
}
