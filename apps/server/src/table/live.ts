// A table that is awake: its queue, and the path of a move from command to commit.
import { randomUUID } from 'node:crypto';
import type { Shapes } from '@monster-trainer/engine/core';
import { type Answer, isActive, type Person, type Presence, seatById, seatOf } from '@monster-trainer/protocol/table';
import type { Logger } from 'pino';
import { postsRaised } from '../alerts/group/bulletins.ts';
import { alertsRaised, markSeen } from '../alerts/occasion.ts';
import type { HostedGame } from '../manifest.ts';
import type { GameRegistry } from '../registry.ts';
import { keptBy } from '../results/keeping.ts';
import { resultOf } from '../results/result.ts';
import { fresh } from '../secrets.ts';
import { type Commit, commitOf, creationOf, RECENT_MOVES, type StoredMove } from '../store/records.ts';
import type { Loaded, Store } from '../store/store.ts';
import type { Uptime } from '../uptime.ts';
import { Attendance } from './attendance.ts';
import { deadlineOf } from './by-post.ts';
import type { TableAct } from './commands.ts';
import { GAME_BYTES, type Payer, type Quota } from './quota.ts';
import { reduce } from './reduce.ts';
import { Stopwatch } from './stopwatch.ts';
import { isByPost, type Table } from './table.ts';

export interface TableListener {
  people(): Record<Person, string>;
  /** The addresses that the table's players are connected from, or else its spectators. */
  addresses(): string[];
  /** Called once a move is safely stored, and never before. */
  show(move: StoredMove): void;
  /** Time has changed who is idle or overdue, or when timers end. */
  refresh(): void;
  /** What is shown can no longer follow what is stored, as when another process has written to this game. */
  outOfStep(): void;
}

export interface LiveServices {
  store: Store;
  registry: GameRegistry;
  uptime: Pick<Uptime, 'lost' | 'backAt' | 'isCurrent'>;
  quota: Quota;
  patienceMs: number;
}

/** The pause before asking again whether an uncertain commit was stored. */
const RECHECK_MS = 1000;

const NOT_SAVED = { ok: false, refusal: { code: 'notSaved' } } as const;

function isEmpty(record: object): boolean {
  for (const _ in record) return false;
  return true;
}

const isTimed = ({ clocks, countdowns, paused }: Table): boolean =>
  !isEmpty(countdowns) || (!paused && !isEmpty(clocks));

/** A game that has stored all that it may can still be ended, and followed by a rematch. */
const mayOverrun = ({ by, command }: TableAct, after: Table): boolean =>
  (by === null && command.type === 'reassign') ||
  (after.phase === 'over' && ['order', 'resign', 'rematch'].includes(command.type));

export class LiveTable {
  table: Table;
  lastMove: StoredMove | undefined;
  readonly stopwatch = new Stopwatch(() => this.keepTime() && this.listener.refresh());
  readonly attendance: Attendance;

  /** The numbers of the latest moves, by request. */
  readonly #madeBy = new Map<string, number>();
  #queue: Promise<unknown> = Promise.resolve();
  /** A commit that failed in a way that may still have stored it. */
  #uncertainCommit: Commit | null = null;
  #recheckTimer: NodeJS.Timeout | undefined;
  #closed = false;
  #storedBytes: number;

  constructor(
    loaded: Loaded,
    readonly game: HostedGame,
    readonly services: LiveServices,
    private readonly listener: TableListener,
    private readonly log: Logger,
  ) {
    this.table = loaded.table;
    this.#storedBytes = loaded.storedBytes;
    this.attendance = new Attendance(services.patienceMs, () => this.stopwatch.read());
    for (const move of loaded.recent) this.#remember(move);
  }

  /** Acts in the order submitted. A request that has made a move already gets that move as its answer. */
  submit(act: TableAct, request: string = randomUUID(), address?: string): Promise<Answer<Shapes>> {
    const answer = this.#queue
      .then(() => this.#run(act, request, address))
      .catch((err: unknown): Answer<Shapes> => {
        this.log.error({ err, command: act.command.type }, 'A move failed');
        return { ok: false, refusal: { code: 'serverFault' } };
      });
    this.#queue = answer;
    return answer;
  }

  /** Does `work` while no move is being made, so that `table` is what is stored for as long as it takes. */
  betweenMoves<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(async () => {
      await this.#settleUncertainCommit();
      if (this.#uncertainCommit || this.#closed) throw new Error('The table may be behind what is stored');
      return work();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Call it after every move, arrival and departure. Returns whether the passing of time has changed what is shown. */
  keepTime(): boolean {
    const { table, attendance, stopwatch } = this;
    const people = this.listener.people();
    const changed = attendance.update(table, this.game.ruleset, people);
    const timed = isTimed(table);
    stopwatch.run(!this.#closed && (timed || attendance.pending) && !isEmpty(people));
    return (timed && stopwatch.realign()) || changed;
  }

  /** Finishes what is in the queue, and takes nothing more. */
  async close(): Promise<void> {
    if (isTimed(this.table)) this.submit({ by: null, command: { type: 'stopClocks' } });
    await this.#queue;
    this.#closed = true;
    this.stopwatch.run(false);
    clearTimeout(this.#recheckTimer);
  }

  async #run(act: TableAct, request: string, address?: string): Promise<Answer<Shapes>> {
    await this.#settleUncertainCommit();
    if (this.#uncertainCommit || this.#closed) return NOT_SAVED;
    const made = await this.#moveMadeBy(act, request).catch(() => undefined);
    if (made === undefined) return NOT_SAVED;
    if (made !== null) return { ok: true, move: made };

    const { ruleset: rules } = this.game;
    const { store, registry, uptime, quota } = this.services;
    const payer = await this.#payerFor(act, address);
    if (!payer) return { ok: false, refusal: { code: 'storedTooMuch' } };
    // A deadline must not be judged until any outage has been counted.
    if (rules.postpone && deadlineOf(this.table, rules) !== null && !(await uptime.isCurrent())) return NOT_SAVED;

    const now = Date.now();
    const time = this.stopwatch.read();
    const { idle, overdue, countdownMs } = this.attendance;
    const present = { people: this.listener.people(), idle, overdue, countdownMs };
    const times = { now, elapsed: time - this.stopwatch.mark, lost: uptime.lost, backAt: uptime.backAt };
    const result = reduce(this.table, act, { rules, registry, fresh, ...present, ...times });
    if (!result.ok) return result;
    if (this.#storedBytes >= GAME_BYTES && !mayOverrun(act, result.table))
      return { ok: false, refusal: { code: 'gameTooLarge' } };
    const rulesNow = result.table.ruleset === rules.id ? rules : (registry.get(result.table.ruleset)?.ruleset ?? rules);
    const commit = commitOf(this.table, result, { act, request, at: now }, rulesNow);
    const alerts = alertsRaised(this.table, result.table, this.game.occasions, now);
    commit.alerts = alerts.length > 0 ? markSeen(alerts, this.#watching(act, present), now) : alerts;
    commit.posts = postsRaised(this.table, result.table, this.game, now);
    if (this.table.phase === 'playing') commit.kept = keptBy(this.table, result.table, this.game);
    if (this.table.phase !== 'over' && result.table.phase === 'over') commit.result = resultOf(result.table, this.game);
    try {
      const bytes = await store.commit(result.spawned ? [creationOf(result.spawned, now, rules), commit] : [commit]);
      this.#storedBytes += bytes;
      quota.charge(commit.table.code, payer, bytes);
    } catch (err) {
      this.log.error({ err }, 'A move could not be stored');
      this.#uncertainCommit = commit;
      await this.#settleUncertainCommit();
      return this.table === commit.table ? { ok: true, move: commit.move.number } : NOT_SAVED;
    }
    this.stopwatch.mark = time;
    const given = act.command.type === 'moreTime' ? seatOf(result.table, act.by) : result.decided;
    if (given) this.attendance.restartWait(given, commit.move.number);
    if (result.tookBack) this.attendance.resumeWait(result.tookBack.seat, result.tookBack.move);
    this.#accept(commit);
    return { ok: true, move: commit.move.number };
  }

  /** Whoever sees a move as it is made. By post, a page that is open says little, so that is only its maker. */
  #watching({ by }: TableAct, present: Pick<Presence, 'people' | 'idle'>): Person[] {
    const live = isByPost(this.table, this.game.ruleset) ? [] : Object.keys(present.people);
    return [...(by ? [by] : []), ...live.filter((person) => isActive(present, person))];
  }

  /** Server commands other than bots' moves are small and rare, and are charged to nobody. */
  #payerFor({ by, command }: TableAct, address?: string): Promise<Payer | null> | Payer {
    if (by === null && command.type !== 'botPlays') return { person: null, address: null };
    return this.services.quota.payerFor(this.table.code, by, address ? [address] : this.listener.addresses());
  }

  async #moveMadeBy({ by, command }: TableAct, request: string): Promise<number | null> {
    const { table } = this;
    const lately = this.#madeBy.get(request);
    if (lately !== undefined) return lately;
    // The usual cases need no query: a server command, and a play of a decision that is still open.
    if (by === null) return null;
    if (command.type === 'play' && seatById(table, seatOf(table, by))?.decision === command.decision) return null;
    return this.services.store.moveMadeBy(table.code, request);
  }

  /** Asks the store whether an uncertain commit was stored, and repeats until it gets an answer. */
  async #settleUncertainCommit(): Promise<void> {
    const commit = this.#uncertainCommit;
    if (!commit || this.#closed) return;
    clearTimeout(this.#recheckTimer);
    const stored = await this.services.store.requestOf(this.table.code, commit.move.number).catch(() => undefined);
    if (stored === undefined) {
      this.#recheckTimer = setTimeout(() => {
        this.#queue = this.#queue.then(() => this.#settleUncertainCommit());
      }, RECHECK_MS);
      return;
    }
    this.#uncertainCommit = null;
    // Time in which no move could be stored is charged to nobody.
    this.stopwatch.mark = this.stopwatch.read();
    if (stored === commit.move.request) this.#accept(commit);
    else if (stored !== null) this.#giveUp();
    else this.listener.refresh();
  }

  #accept({ table, move }: Commit): void {
    if (table.ruleset !== this.table.ruleset) {
      // A room can show only the game that it opened with. It closes once the host has had their answer.
      this.#closed = true;
      setImmediate(() => this.listener.outOfStep());
      return;
    }
    this.table = table;
    this.#remember(move);
    try {
      this.listener.show(move);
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
    this.listener.outOfStep();
  }
}
