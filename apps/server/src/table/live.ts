// A table that is awake: its queue, and the way of a move from command to commit.
import { randomUUID } from 'node:crypto';
import type { Shapes } from '@monster-trainer/engine/core';
import { type Answer, type Person, seatOf } from '@monster-trainer/protocol';
import type { Logger } from 'pino';
import { alertsRaised } from '../alerts/occasion.ts';
import type { Catalogue, HostedGame } from '../catalogue.ts';
import { fresh } from '../secrets.ts';
import { type Commit, commitOf, creationOf, RECENT_MOVES, type StoredMove } from '../store/records.ts';
import type { Loaded, Store } from '../store/store.ts';
import type { TableAct } from './commands.ts';
import { reduce } from './reduce.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Table } from './table.ts';

export interface Audience {
  people(): Record<Person, string>;
  /** Called once a move is safely stored, and never before. */
  show(move: StoredMove): void;
  /** What is shown can no longer follow what is stored, as when another process has written to this game. */
  outOfStep(): void;
}

/** The pause before asking again what became of a doubtful commit. */
const DOUBT_RETRY_MS = 1000;

const NOT_SAVED = { ok: false, refusal: { code: 'notSaved' } } as const;

export class LiveTable {
  table: Table;
  lastMove: StoredMove | undefined;
  /** The time that the turn clocks have run since `table` was stored. */
  readonly stopwatch = new Stopwatch(Date.now());

  /** The numbers of the latest moves, by request. */
  readonly #madeBy = new Map<string, number>();
  #queue: Promise<unknown> = Promise.resolve();
  /** A commit that failed in a way that may still have stored it. */
  #doubt: Commit | null = null;
  #doubtTimer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    loaded: Loaded,
    readonly game: HostedGame,
    private readonly services: { store: Store; catalogue: Catalogue },
    private readonly audience: Audience,
    private readonly log: Logger,
  ) {
    this.table = loaded.table;
    for (const move of loaded.recent) this.#remember(move);
  }

  /** Acts in the order submitted. A request that has made a move already gets that move as its answer. */
  submit(act: TableAct, request: string = randomUUID()): Promise<Answer<Shapes>> {
    const answer = this.#queue
      .then(() => this.#run(act, request))
      .catch((err: unknown): Answer<Shapes> => {
        this.log.error({ err, command: act.command.type }, 'A move failed');
        return { ok: false, refusal: { code: 'serverFault' } };
      });
    this.#queue = answer;
    return answer;
  }

  /** Finishes what is in the queue, and takes nothing more. */
  async close(): Promise<void> {
    const { clocks, paused } = this.table;
    if (Object.keys(clocks).length > 0 && !paused) this.submit({ by: null, command: { type: 'stopClocks' } });
    await this.#queue;
    this.#closed = true;
    clearTimeout(this.#doubtTimer);
  }

  async #run(act: TableAct, request: string): Promise<Answer<Shapes>> {
    await this.#settleDoubt();
    if (this.#doubt || this.#closed) return NOT_SAVED;
    const made = await this.#moveMadeBy(act, request).catch(() => undefined);
    if (made === undefined) return NOT_SAVED;
    if (made !== null) return { ok: true, move: made };

    const now = Date.now();
    const { ruleset: rules } = this.game;
    const elapsed = this.stopwatch.elapsed(now);
    const { store, catalogue } = this.services;
    const result = reduce(this.table, act, { rules, catalogue, now, elapsed, people: this.audience.people(), fresh });
    if (!result.ok) return result;
    const rulesNow =
      result.table.ruleset === rules.id ? rules : (catalogue.get(result.table.ruleset)?.ruleset ?? rules);
    const commit = commitOf(this.table, result, { act, request, at: now }, rulesNow);
    commit.alerts = alertsRaised(this.table, result.table, this.game.occasions, now);
    try {
      await store.commit(result.spawned ? [creationOf(result.spawned, now, rules), commit] : [commit]);
    } catch (err) {
      this.log.error({ err }, 'A move could not be stored');
      this.#doubt = commit;
      await this.#settleDoubt();
      return this.table === commit.table ? { ok: true, move: commit.move.number } : NOT_SAVED;
    }
    this.#accept(commit);
    return { ok: true, move: commit.move.number };
  }

  async #moveMadeBy({ by, command }: TableAct, request: string): Promise<number | null> {
    const { table } = this;
    const lately = this.#madeBy.get(request);
    if (lately !== undefined) return lately;
    // The store is spared the usual cases: a prompt, and a play of a decision that is still open.
    if (by === null) return null;
    if (command.type === 'play' && table.seats[seatOf(table, by) ?? '']?.decision === command.decision) return null;
    return this.services.store.moveMadeBy(table.code, request);
  }

  /** Asks the store what became of a doubtful commit, and goes on asking while the store cannot say. */
  async #settleDoubt(): Promise<void> {
    const commit = this.#doubt;
    if (!commit || this.#closed) return;
    clearTimeout(this.#doubtTimer);
    const stored = await this.services.store.requestOf(this.table.code, commit.move.number).catch(() => undefined);
    if (stored === undefined) {
      this.#doubtTimer = setTimeout(() => {
        this.#queue = this.#queue.then(() => this.#settleDoubt());
      }, DOUBT_RETRY_MS);
      return;
    }
    this.#doubt = null;
    // Time in which no move could be stored is charged to nobody.
    this.stopwatch.restart(Date.now());
    if (stored === commit.move.request) this.#accept(commit);
    else if (stored !== null) this.#giveUp();
  }

  #accept({ table, move }: Commit): void {
    if (table.ruleset !== this.table.ruleset) {
      // A room can show only the game that it opened with. It closes once the host has had their answer.
      this.#closed = true;
      setImmediate(() => this.audience.outOfStep());
      return;
    }
    this.table = table;
    this.stopwatch.restart(move.at);
    this.#remember(move);
    try {
      this.audience.show(move);
    } catch (err) {
      this.log.error({ err }, 'A stored move could not be shown');
      this.#giveUp();
    }
  }

  #remember(move: StoredMove): void {
    this.lastMove = move;
    if (this.#madeBy.set(move.request, move.number).size <= RECENT_MOVES) return;
    const [oldest = ''] = this.#madeBy.keys();
    this.#madeBy.delete(oldest);
  }

  /** Everyone rejoins, to a table loaded afresh from the store. */
  #giveUp(): void {
    this.#closed = true;
    this.audience.outOfStep();
  }
}
