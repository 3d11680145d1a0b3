// Two game processes behind nginx, with Redis and PostgreSQL, and people who play on them.
import { setTimeout } from 'node:timers/promises';
import { type Connection, createGame, joinTable, newToken } from '@monster-trainer/client';
import { seededRandom } from '@monster-trainer/engine/core';
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import { inject } from 'vitest';
import { audit, evidenceOf, type Fault } from '../../../bench/src/faults/audit.ts';
import { TableDriver } from '../../../bench/src/faults/table-driver.ts';
import { trainerTables } from '../../../bench/src/games/trainer/fault-tables.ts';
import { Formats } from '../../src/store/format.ts';
import { connectPostgres } from '../../src/store/postgres.ts';
import { Store } from '../../src/store/store.ts';
import { type Child, NO_LIMITS, startChild } from '../child.ts';
import { eventually } from '../eventually.ts';
import { TEST_REGISTRY } from '../registry.ts';
import { SHORT_GAME, type TestClient } from '../site.ts';
import { freePort, LOOPBACK, Nginx, Postgres, RedisServer } from './programs.ts';

export const NAMES = ['game1', 'game2'] as const;
export type Name = (typeof NAMES)[number];
export const otherThan = (name: Name): Name => (name === 'game1' ? 'game2' : 'game1');

const METRICS_TOKEN = 'a-token-for-the-tests';
/** Slow enough that no game ends before a test has done its worst. */
const THINKING_MS = 400;

export class Cluster {
  readonly store: Store;
  readonly processes = {} as Record<Name, Child>;
  readonly #people: { leave(): void }[] = [];

  private constructor(
    readonly postgres: Postgres,
    readonly redis: RedisServer,
    readonly nginx: Nginx,
    private readonly ports: Record<Name, number>,
    readonly databaseUrl: string,
    /** Settings for the processes that are started from now on. */
    public env: Record<string, string>,
  ) {
    this.store = new Store(connectPostgres(databaseUrl), new Formats(TEST_REGISTRY));
  }

  /** The processes start together, on an empty database. */
  static async open(env: Record<string, string> = {}): Promise<Cluster> {
    const ports = { game1: await freePort(), game2: await freePort() };
    const [postgres, redis, nginx] = await Promise.all([Postgres.open(), RedisServer.open(), Nginx.open(ports)]);
    const cluster = new Cluster(postgres, redis, nginx, ports, await postgres.database(), env);
    await Promise.all(NAMES.map((name) => cluster.start(name)));
    return cluster;
  }

  get url(): string {
    return this.nginx.url;
  }

  /** Straight to one process, with no proxy. */
  urlOf(name: Name): string {
    return `http://${LOOPBACK}:${this.ports[name]}/`;
  }

  async start(name: Name, env: Record<string, string> = {}, flags: string[] = []): Promise<void> {
    const shared = { DATABASE_URL: this.databaseUrl, REDIS_URL: this.redis.url, METRICS_TOKEN, ...NO_LIMITS };
    const own = { PORT: `${this.ports[name]}`, PROCESS_NAME: name };
    this.processes[name] = await startChild(
      { file: inject('server') },
      { ...shared, ...own, ...this.env, ...env },
      flags,
    );
  }

  leave(): void {
    for (const person of this.#people.splice(0)) person.leave();
  }

  async close(): Promise<void> {
    this.leave();
    await Promise.all([this.store.db.destroy(), ...NAMES.map((name) => this.processes[name].kill('SIGKILL'))]);
    await Promise.all([this.postgres.close(), this.redis.close(), this.nginx.close()]);
  }

  /** What each process says of itself. */
  readiness(): Promise<unknown[]> {
    return Promise.all(NAMES.map(async (name) => (await fetch(`${this.urlOf(name)}readyz`)).json()));
  }

  /** Asked through the proxy, as Prometheus would. */
  async metric(name: Name, series: string): Promise<number> {
    const response = await fetch(`${this.url}p/${name}/metrics`, {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    });
    const start = `monster_trainer_${series} `;
    const line = (await response.text()).split('\n').find((line) => line.startsWith(start));
    return Number(line?.slice(start.length));
  }

  /** Asks for a place to watch, which wakes the game, and returns the answer. */
  async joinOptions(code: string, url = this.url): Promise<{ status: number; holder?: string; roomId?: string }> {
    const body = JSON.stringify({ token: newToken() });
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${url}api/games/${code}/join`, { method: 'POST', headers, body });
    const { room } = (await response.json()) as { room?: { processId: string; roomId: string } };
    return { status: response.status, holder: room?.processId.split('/')[1], roomId: room?.roomId };
  }

  async connect(code: string, url = this.url, token = newToken()): Promise<TestClient> {
    const connection: Connection<MonsterTrainer> = joinTable(url, code, { token });
    this.#people.push(connection);
    await connection.until();
    return Object.assign(connection, { token });
  }

  /** The host of a new lobby, seated, and connected straight to the process that holds it. */
  async lobbyOn(name: Name): Promise<TestClient> {
    const token = newToken();
    const { code } = await createGame(this.url, { token, options: SHORT_GAME, settings: { botSpeed: 'instant' } });
    const host = await this.connect(code, this.urlOf(name), token);
    await host.sit('Ada');
    return host;
  }

  /** Games under way through the proxy, at each pace, all held by one process. */
  async playOn(name: Name): Promise<Play> {
    const play = new Play(this.store);
    for (const [index, plan] of trainerTables.entries()) {
      const place = (code: string) => this.joinOptions(code, this.urlOf(name));
      const driver = await TableDriver.create(this.url, plan, play, seededRandom(index), { made: place });
      this.#people.push(driver);
      play.add(driver);
    }
    await play.goesOn(6);
    return play;
  }
}

class Play {
  unanswered = 0;
  readonly #drivers = new Map<TableDriver, Promise<void>>();
  #hurried = false;

  constructor(private readonly store: Store) {}

  get codes(): string[] {
    return [...this.#drivers.keys()].map(({ seen }) => seen.code);
  }

  add(driver: TableDriver): void {
    this.#drivers.set(driver, driver.play());
  }

  moved(): void {}

  async think(): Promise<void> {
    if (!this.#hurried) await setTimeout(THINKING_MS);
  }

  /** Waits for more answers at every table than its two players can have on the way already. */
  async goesOn(answers = 3): Promise<void> {
    const goals = [...this.#drivers.keys()].map(({ seen }) => ({ seen, from: seen.acknowledged.length }));
    await eventually(() => {
      for (const { seen, from } of goals)
        if (seen.acknowledged.length < from + answers) throw new Error(seen.failure ?? 'A game is at a stand');
    });
  }

  /** Plays to the end at full speed, and compares all that the players were told with what is stored. */
  async faults(): Promise<Fault[]> {
    this.#hurried = true;
    await Promise.all(this.#drivers.values());
    const evidence = await Promise.all([...this.#drivers.keys()].map(({ seen }) => evidenceOf(this.store, seen)));
    return evidence.flatMap(audit);
  }
}
