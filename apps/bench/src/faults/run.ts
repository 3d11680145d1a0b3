// The fault run: games are played while their server is killed and their sockets are cut, and then all are audited.
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { between, pick, seededRandom } from '@monster-trainer/engine/core';
import { backUp } from '../../../server/src/store/backups.ts';
import { closeSqlite, DATABASE_FILE, openSqlite } from '../../../server/src/store/database.ts';
import { Formats } from '../../../server/src/store/format.ts';
import { Store } from '../../../server/src/store/store.ts';
import { type Bundle, type Child, NO_LIMITS, startChild } from '../../../server/testing/child.ts';
import { keepCookies } from '../../../server/testing/cookie-browser.ts';
import { Relay } from '../../../server/testing/relay.ts';
import { FAULT_TABLES } from '../games.ts';
import { audit, type Evidence, evidenceOf, type Fault } from './audit.ts';
import { auditChats, type ChatEvidence, chatEvidenceOf, FaultChats, postsCutOff } from './chats.ts';
import { auditClub, type ClubEvidence, clubEvidenceOf, type Ending, FaultClub } from './club.ts';
import { TableDriver, type TablePlan, type Traffic } from './table-driver.ts';

export const TABLES = 4;
/** Each server lives for up to this many moves, and then for up to this long, so that it dies anywhere in a move. */
const LIFE = { moves: 150, ms: 10 };
/** The run gives up when no game has moved for this long. */
const STALL_MS = 45_000;
/** After the last game, the server has this long to post one more result. */
const LAST_POST_MS = 3000;
/** What a disk that loses writes has kept, in the data folder. */
const KEPT_FILE = 'kept.sqlite';

export interface Plan {
  kills: number;
  seed: number;
  /** Takes the database back a little at each kill, as a disk that lied about its writes would. */
  loseWrites?: boolean;
  killed?(count: number): void;
}

export interface Report {
  kills: number;
  /** The kills that left a person's request unanswered. */
  killsMidRequest: number;
  cuts: number;
  games: number;
  /** How many games the club has on record. */
  results: number;
  /** The posts that reached the tables' chats, and those that a kill cut off on their way. */
  posts: number;
  postsCutOff: number;
  moves: number;
  acknowledged: number;
  rolls: number;
  seconds: number;
  faults: Fault[];
}

class Run {
  readonly counts = { kills: 0, killsMidRequest: 0, cuts: 0 };
  readonly faults: Fault[] = [];
  readonly drivers: TableDriver[] = [];
  club: FaultClub | undefined;
  readonly #traffic: Traffic = { unanswered: 0, moved: () => this.#moved() };
  readonly #stall = setTimeout(() => this.#stop(), STALL_MS);
  #wait: { moves: number; over(): void } | null = null;
  #stopped = false;
  /** A post has just arrived, so the server is killed before it hears the answer. */
  #posted = false;

  constructor(
    private readonly plan: Plan,
    private readonly relay: Relay,
    private readonly chats: FaultChats,
    private readonly dataDir: string,
    private readonly bundle: Bundle,
  ) {}

  async play(): Promise<void> {
    const { plan, counts } = this;
    const random = seededRandom(plan.seed);
    let child: Child | undefined;
    this.chats.onPost = () => {
      this.#posted = true;
      this.#wait?.over();
    };
    try {
      child = await this.#start();
      const club = await FaultClub.found(this.relay.url);
      this.club = club;
      const tables = Array.from({ length: TABLES }, (_, at) =>
        this.#playGames(FAULT_TABLES[at % FAULT_TABLES.length] as TablePlan, club),
      );
      while (counts.kills < plan.kills) {
        const life = between(random, 1, LIFE.moves);
        const cutAt = between(random, 0, life);
        await this.#moves(cutAt);
        this.#cutOne(random());
        await this.#moves(life - cutAt);
        if (plan.loseWrites) await this.#outrunDisk();
        await sleep(random() * LIFE.ms);
        if (this.#stopped) break;
        await this.#kill(child);
        counts.kills++;
        plan.killed?.(counts.kills);
        if (plan.loseWrites) this.#loseWrites();
        this.#posted = false;
        child = await this.#start();
      }
      await Promise.all(tables);
      await new Promise<void>((over) => {
        this.chats.onPost = over;
        setTimeout(over, LAST_POST_MS).unref();
      });
    } catch (error) {
      this.faults.push({ kind: 'crashed', detail: String(error) });
    } finally {
      this.#stop();
      // The last server is killed too, so that the audit reads what a crash leaves.
      if (child) await this.#kill(child);
    }
  }

  async #start(): Promise<Child> {
    const child = await startChild(this.bundle, {
      ...NO_LIMITS,
      DATA_DIR: this.dataDir,
      ALERT_HOSTS: `none, ${this.chats.origin}`,
    });
    child.ended.then((how) => {
      if (how === 'SIGKILL') return;
      this.faults.push({ kind: 'crashed', detail: `The server ended by itself (${how})` });
      this.#stop();
    });
    this.relay.leadTo(child.port);
    return child;
  }

  async #kill(child: Child): Promise<void> {
    if (this.#traffic.unanswered > 0 && !this.#stopped) this.counts.killsMidRequest++;
    this.relay.leadTo(null);
    await child.kill('SIGKILL');
  }

  /** Copies the database, and waits until a request that was made after the copy has been acknowledged. */
  async #outrunDisk(): Promise<void> {
    await backUp(this.dataDir, join(this.dataDir, KEPT_FILE));
    const acknowledged = () => this.drivers.reduce((sum, { seen }) => sum + seen.acknowledged.length, 0);
    const mostKept = acknowledged() + this.#traffic.unanswered;
    while (acknowledged() <= mostKept && !this.#stopped) await sleep(LIFE.ms);
  }

  #loseWrites(): void {
    const database = join(this.dataDir, DATABASE_FILE);
    for (const ending of ['-wal', '-shm']) rmSync(database + ending, { force: true });
    renameSync(join(this.dataDir, KEPT_FILE), database);
  }

  #cutOne(chance: number): void {
    const lines = [...this.relay.lines];
    if (lines.length === 0) return;
    pick(() => chance, lines).cut();
    this.counts.cuts++;
  }

  async #playGames(table: TablePlan, club: FaultClub): Promise<void> {
    try {
      do {
        const random = seededRandom(this.plan.seed + this.drivers.length);
        const driver = await TableDriver.create(this.relay.url, table, this.#traffic, random, { club });
        this.drivers.push(driver);
        if (this.#stopped) driver.leave();
        const { code } = driver.seen;
        await driver.play(() => club.owner.ask(`games/${code}/group-chat`, this.chats.settingFor(code)));
        await club.look();
      } while (this.counts.kills < this.plan.kills && !this.#stopped);
    } catch (error) {
      this.faults.push({ kind: 'unfinished', detail: `A game could not be made: ${error}` });
    }
  }

  #moves(moves: number): Promise<void> {
    return new Promise((over) => {
      if (moves === 0 || this.#stopped || this.#posted) over();
      else this.#wait = { moves, over };
    });
  }

  #moved(): void {
    this.#stall.refresh();
    if (this.#wait && --this.#wait.moves === 0) this.#wait.over();
  }

  #stop(): void {
    this.#stopped = true;
    clearTimeout(this.#stall);
    this.#wait?.over();
    for (const driver of this.drivers) driver.leave();
  }
}

export interface Inspector {
  game?(evidence: Evidence): void;
  club?(evidence: ClubEvidence): void;
  chats?(evidence: ChatEvidence): void;
}

export async function runFaults(bundle: Bundle, plan: Plan, inspect: Inspector = {}): Promise<Report> {
  const began = Date.now();
  const dataDir = mkdtempSync(join(tmpdir(), 'monster-trainer-faults-'));
  const relay = await Relay.open();
  const chats = await FaultChats.open();
  const stopKeeping = keepCookies();
  try {
    const run = new Run(plan, relay, chats, dataDir, bundle);
    await run.play();
    const totals = { games: run.drivers.length, moves: 0, acknowledged: 0, rolls: 0 };
    const store = new Store(await openSqlite(join(dataDir, DATABASE_FILE)), await Formats.shipped());
    const endings: Ending[] = [];
    for (const { seen } of run.drivers) {
      const evidence = await evidenceOf(store, seen);
      inspect.game?.(evidence);
      if (evidence.winners) endings.push({ code: seen.code, winners: evidence.winners });
      for (const fault of audit(evidence)) run.faults.push(fault);
      totals.moves += evidence.stored.length;
      totals.acknowledged += seen.acknowledged.length;
      totals.rolls += evidence.stored.flatMap(({ rolls }) => rolls).length;
    }
    const club = await clubEvidenceOf(store, run.club?.id ?? '', endings);
    inspect.club?.(club);
    const posts = await chatEvidenceOf(
      store,
      chats,
      endings.map(({ code }) => code),
    );
    inspect.chats?.(posts);
    run.faults.push(...auditClub(club), ...auditChats(posts));
    await closeSqlite(store.db);
    return {
      ...run.counts,
      ...totals,
      results: club.listed.length,
      posts: posts.received.length,
      postsCutOff: postsCutOff(posts),
      seconds: Math.round((Date.now() - began) / 1000),
      faults: run.faults,
    };
  } finally {
    stopKeeping();
    relay.close();
    chats.close();
    rmSync(dataDir, { recursive: true });
  }
}
