// A real server on loopback with a scratch data folder, and people who join it through the client package.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { suggest } from '@monster-trainer/bots';
import { Connection, createGame, joinTable, type NewGame, newToken } from '@monster-trainer/client';
import { joinCampaign } from '@monster-trainer/client/ichi';
import type { SealedBids } from '@monster-trainer/engine/auction';
import { type Shapes, seededRandom } from '@monster-trainer/engine/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { type MonsterTrainer, PRESETS, waitingOn } from '@monster-trainer/engine/trainer';
import { auctionRoom } from '@monster-trainer/protocol/auction';
import { type Running, type ServerParts, startServer } from '../src/server.ts';
import { readSettings } from '../src/settings.ts';
import { UPTIME_ROW } from '../src/uptime.ts';
import { runBotsInPlace } from './in-place.ts';
import { TEST_REGISTRY } from './registry.ts';
import { Relay } from './relay.ts';

export type TestClient<G extends Shapes = MonsterTrainer> = Connection<G> & { token: string };

export const SHORT_GAME = { ...PRESETS.quick, champion: 3 };

const UNHURRIED = { MESSAGES_PER_SECOND: '100000', REQUESTS_PER_MINUTE: '100000', STORED_MB_PER_DAY: '100000' };

/** Colyseus keeps its rooms in module state, so a test file runs one site at a time. */
export class TestSite {
  running!: Running;
  /** Everyone comes through it unless they have a route of their own. Its address outlasts restarts. */
  relay!: Relay;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
  readonly #relays: Relay[] = [];
  readonly #clients: { leave(): void }[] = [];
  #up = false;

  constructor(
    private readonly env: Record<string, string> = {},
    public parts: ServerParts = {},
  ) {}

  get url(): string {
    return this.relay.url;
  }

  /** After a stop, it starts again at the same address with the same data. */
  async start(): Promise<this> {
    const env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: this.dataDir, ...UNHURRIED, ...this.env };
    const botRunner = runBotsInPlace(this.parts.registry ?? TEST_REGISTRY);
    this.running = await startServer(readSettings(env), { registry: TEST_REGISTRY, botRunner, ...this.parts });
    this.#up = true;
    this.relay ??= await this.route();
    for (const relay of this.#relays) relay.leadTo(this.running.port);
    return this;
  }

  async stop(): Promise<void> {
    if (!this.#up) return;
    this.#up = false;
    for (const relay of this.#relays) relay.leadTo(null);
    const lines = this.#relays.flatMap(({ lines }) => [...lines]).filter(({ isJoined }) => isJoined);
    await this.running.stop();
    // Or the next fetch could pick a kept-alive connection that it does not yet know is dead.
    await Promise.all(lines.map(({ closed }) => closed));
  }

  async close(): Promise<void> {
    for (const client of this.#clients) client.leave();
    await this.stop();
    for (const relay of this.#relays) relay.close();
    rmSync(this.dataDir, { recursive: true });
  }

  /**
   * Tells the site that it has been up for the next `ms`. A test then moves the clock, which is otherwise an outage.
   */
  async stayUpFor(ms: number): Promise<void> {
    const { lost, backAt } = this.running.rooms.uptime;
    const value = JSON.stringify({ at: Date.now() + ms, lost, backAt });
    await this.running.store.db
      .transaction()
      .execute((db) => db.updateTable('site').set({ value }).where('name', '=', UPTIME_ROW).execute());
  }

  /** Another way to the server, which can be recorded or broken by itself. */
  async route(): Promise<Relay> {
    const relay = await Relay.open();
    relay.leadTo(this.running.port);
    this.#relays.push(relay);
    return relay;
  }

  connect(code: string, token = newToken(), name = '', url = this.url): Promise<TestClient> {
    return this.#track(joinTable(url, code, { token, name }), token);
  }

  connectAuction(code: string, token = newToken(), url = this.url): Promise<TestClient<SealedBids>> {
    return this.#track(new Connection(url, code, { token }, auctionRoom), token);
  }

  connectCampaign(code: string, token = newToken(), name = '', url = this.url): Promise<TestClient<IchiPlains>> {
    return this.#track(joinCampaign(url, code, { token, name }), token);
  }

  /** A lobby with these people seated, the first as its host. */
  lobby(names: string[], game: Partial<NewGame> = {}): Promise<TestClient[]> {
    return this.#seat(names, { options: SHORT_GAME, ...game }, (code, token) => this.connect(code, token));
  }

  /** A game that has just begun. */
  async game(names: string[], game: Partial<NewGame> = {}): Promise<TestClient[]> {
    return begin(await this.lobby(names, game));
  }

  /** A game of Sealed Bids that has just begun. */
  async auction(names: string[], game: Partial<NewGame> = {}): Promise<TestClient<SealedBids>[]> {
    const terms = { ruleset: auctionRoom.ruleset, ...game };
    return begin(await this.#seat(names, terms, (code, token) => this.connectAuction(code, token)));
  }

  campaignLobby(names: string[], game: Partial<NewGame> = {}): Promise<TestClient<IchiPlains>[]> {
    return this.#seat(names, { ruleset: 'ichi-plains', ...game }, (code, token) => this.connectCampaign(code, token));
  }

  /** A campaign that has just begun, in which nobody has made a character yet. */
  async campaign(names: string[], game: Partial<NewGame> = {}): Promise<TestClient<IchiPlains>[]> {
    return begin(await this.campaignLobby(names, game));
  }

  /** A raw call to the API, as if a proxy had passed it on from the address `from`. */
  async call(path: string, body?: unknown, from?: string) {
    const response = await fetch(`${this.url}api/${path}`, {
      headers: { 'content-type': 'application/json', ...(from && { 'x-forwarded-for': from }) },
      ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    });
    return { status: response.status, body: await response.json() };
  }

  async #track<G extends Shapes>(connection: Connection<G>, token: string): Promise<TestClient<G>> {
    this.#clients.push(connection);
    await connection.until();
    return Object.assign(connection, { token });
  }

  async #seat<G extends Shapes>(
    names: string[],
    game: Partial<NewGame>,
    connect: (code: string, token: string) => Promise<TestClient<G>>,
  ): Promise<TestClient<G>[]> {
    const token = newToken();
    const { code } = await createGame(this.url, {
      token,
      ...game,
      settings: { botSpeed: 'instant', ...game.settings },
    });
    const seated: TestClient<G>[] = [];
    for (const name of names) {
      const client = await connect(code, seated.length === 0 ? token : newToken());
      await client.sit(name);
      seated.push(client);
    }
    await Promise.all(seated.map((client) => client.until(({ table }) => table.seating.length === names.length)));
    return seated;
  }
}

async function begin<G extends Shapes>(seated: TestClient<G>[]): Promise<TestClient<G>[]> {
  await seated[0]?.send({ type: 'start' });
  await Promise.all(seated.map((client) => client.until(({ table }) => table.game)));
  return seated;
}

/** Plays a seat with the bot's suggestions, for `moves` moves or to the end of the game. */
export async function playOn(player: Connection<MonsterTrainer>, moves = Number.POSITIVE_INFINITY): Promise<void> {
  const random = seededRandom(1);
  for (let played = 0; played < moves; played++) {
    const { table, seat } = await player.until(
      ({ table: { game, phase }, seat }) => phase === 'over' || (game && seat && waitingOn(game).includes(seat)),
    );
    if (!table.game || !seat || table.phase === 'over') return;
    const answer = await player.play(suggest(table.game, seat, random));
    if (!answer.ok) throw new Error(`A suggested move was refused: ${answer.refusal.code}`);
  }
}
