// A table that is awake: its queue, and the way of a move from command to commit.
import { randomUUID } from 'node:crypto';
import type { Shapes } from '@monster-trainer/engine/core';
import type { Answer, Person } from '@monster-trainer/protocol';
import type { Logger } from 'pino';
import type { HostedGame } from '../catalogue.ts';
import { fresh } from '../secrets.ts';
import { type Commit, commitOf, creationOf, RECENT_MOVES, type StoredMove } from '../store/records.ts';
import type { Loaded, Store } from '../store/store.ts';
import type { TableAct } from './commands.ts';
import { reduce } from './reduce.ts';
import type { Table } from './table.ts';

export interface Audience {
  people(): Record<Person, string>;
  /** Called once a move is safely stored, and never before. */
  show(move: StoredMove): void;
  /** Another process has written to this game, so this copy is out of date for good. */
  overtaken(): void;
}

const NOT_SAVED = { ok: false, refusal: { code: 'notSaved' } } as const;

export class LiveTable {
  table: Table;
  /** The latest moves: the log for those who join, and the memory of requests already answered. */
  readonly recent: StoredMove[];
  /** When the turn clocks in `table` were right. */
  clocksAt = Date.now();

  #queue: Promise<unknown> = Promise.resolve();
  /** A commit that failed in a way that may still have stored it. */
  #doubt: Commit | null = null;
  #closed = false;

  constructor(
    loaded: Loaded,
    readonly game: HostedGame,
    private readonly store: Store,
    private readonly audience: Audience,
    private readonly log: Logger,
  ) {
    this.table = loaded.table;
    this.recent = loaded.recent;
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
    if (Object.keys(this.table.clocks).length > 0) this.submit({ by: null, command: { type: 'stopClocks' } });
    await this.#queue;
    this.#closed = true;
  }

  async #run(act: TableAct, request: string): Promise<Answer<Shapes>> {
    if (!(await this.#settleDoubt()) || this.#closed) return NOT_SAVED;
    const answered = this.recent.find((move) => move.request === request);
    if (answered) return { ok: true, move: answered.number };

    const now = Date.now();
    const { ruleset: rules } = this.game;
    const elapsed = Math.max(0, now - this.clocksAt);
    const result = reduce(this.table, act, { rules, now, elapsed, people: this.audience.people(), fresh });
    if (!result.ok) return result;
    const commit = commitOf(this.table, result, { act, request, at: now }, rules);
    try {
      await this.store.commit(result.spawned ? [creationOf(result.spawned, now, rules), commit] : [commit]);
    } catch (err) {
      this.log.error({ err }, 'A move could not be stored');
      this.#doubt = commit;
      // Time in which no move could be stored is charged to nobody.
      this.clocksAt = Date.now();
      await this.#settleDoubt();
      return this.table === commit.table ? { ok: true, move: commit.move.number } : NOT_SAVED;
    }
    this.#accept(commit);
    return { ok: true, move: commit.move.number };
  }

  /** Asks the store what became of a doubtful commit. False while the store cannot say. */
  async #settleDoubt(): Promise<boolean> {
    const commit = this.#doubt;
    if (!commit) return true;
    const stored = await this.store.requestOf(this.table.code, commit.move.number).catch(() => undefined);
    if (stored === undefined) return false;
    this.#doubt = null;
    if (stored === commit.move.request) this.#accept(commit);
    else if (stored !== null) {
      this.#closed = true;
      this.audience.overtaken();
    }
    return true;
  }

  #accept({ table, move }: Commit): void {
    this.table = table;
    this.clocksAt = Math.max(this.clocksAt, move.at);
    this.recent.push(move);
    if (this.recent.length > RECENT_MOVES) this.recent.shift();
    this.audience.show(move);
  }
}
