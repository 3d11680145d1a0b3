// The table reducer with no server round it. People are known by their names, and are present unless they leave.
import type { Shapes, Told } from '@monster-trainer/engine/core';
import { type Notice, type Seat, type Settings, seatById, seatOf } from '@monster-trainer/protocol/table';
import type { HostedGame } from '../src/manifest.ts';
import { fresh } from '../src/secrets.ts';
import type { ServerCommand, TableAct, TableCommand } from '../src/table/commands.ts';
import { reduce } from '../src/table/reduce.ts';
import { DEFAULT_SETTINGS, newTable, type Table } from '../src/table/table.ts';
import { TEST_REGISTRY } from './registry.ts';

/** So that a rule which changes a table in place throws. */
function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const COUNTDOWN_MS = 30_000;

export class TestTable {
  table: Table;
  /** Those of the last move. */
  notices: Notice[] = [];
  events: Told<Shapes['event']>[] = [];
  spawned: Table | null = null;
  readonly people: Record<string, string> = {};
  idle: string[] = [];
  overdue: string[] = [];
  /** The site's total of lost time. */
  lost = 0;
  readonly game: HostedGame;
  now = Date.now();
  #elapsed = 0;

  /** A lobby with `names` seated. Ada is its host. */
  constructor(names: string[], settings: Partial<Settings> = {}, ruleset = 'sealed-bids') {
    const game = TEST_REGISTRY.get(ruleset);
    if (!game) throw new Error(`There is no ruleset ${ruleset}`);
    this.game = game;
    const terms = { ruleset, host: 'Ada', options: game.defaults, settings: { ...DEFAULT_SETTINGS, ...settings } };
    this.table = newTable(fresh(), terms);
    for (const name of names) this.sit(name);
  }

  /** The code of the refusal, or 'ok'. */
  ask(by: string, command: TableCommand): string {
    return this.#act({ by, command });
  }

  fromServer(command: ServerCommand): string {
    return this.#act({ by: null, command });
  }

  sit(person: string, name = person): string {
    return this.watch(person).ask(person, { type: 'sit', name, salt: `salt of ${person}` });
  }

  play(person: string, command: Shapes['command'], decision = this.seat(person)?.decision ?? 0): string {
    return this.ask(person, { type: 'play', decision, command });
  }

  start(): this {
    this.ask('Ada', { type: 'start' });
    return this;
  }

  watch(person: string, name = person): this {
    this.people[person] = name;
    return this;
  }

  leave(person: string): this {
    delete this.people[person];
    return this;
  }

  wait(ms: number): this {
    this.#elapsed += ms;
    this.now += ms;
    return this;
  }

  seat(person: string): Seat | undefined {
    return seatById(this.table, seatOf(this.table, person));
  }

  #act(act: TableAct): string {
    const context = {
      rules: this.game.ruleset,
      registry: TEST_REGISTRY,
      now: this.now,
      elapsed: this.#elapsed,
      people: this.people,
      idle: this.idle,
      overdue: this.overdue,
      countdownMs: COUNTDOWN_MS,
      lost: this.lost,
      fresh,
    };
    const result = reduce(frozen(this.table), act, context);
    if (!result.ok) return result.refusal.code;
    this.table = result.table;
    this.notices = result.notices;
    this.events = result.events;
    this.spawned = result.spawned;
    this.#elapsed = 0;
    return 'ok';
  }
}
