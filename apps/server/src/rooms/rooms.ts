// Waking games into rooms, one room a game on the whole site, and running calls in them.

import type { Server as HttpServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { matchMaker, type Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LIMITS, NOBODY_PRESENT } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import type { HostedGame } from '../manifest.ts';
import type { Services } from '../services.ts';
import { LEASE_MS } from '../store/game-locks.ts';
import { DamagedGame, gameOf } from '../store/saves.ts';
import { summaryOf } from '../table/summary.ts';
import { type Table, viewOf } from '../table/table.ts';
import { recentLines } from '../threads/chat.ts';
import { ThreadRows } from '../threads/rows.ts';
import { Uptime } from '../uptime.ts';
import { type RoomCall, runCall } from './calls.ts';
import { GuardedServer } from './colyseus-guards.ts';
import { Forwarding } from './forwarding.ts';
import { type Limiters, limitersFor } from './limiters.ts';
import type { SharedRedis } from './redis.ts';
import { sendCall, serveCalls } from './remote-calls.ts';
import { type RoomOptions, TableRoom } from './table-room.ts';

const ROOM = 'table';
/** A call waits longer than the lease of a process that has died, and then takes the game itself. */
const CALL_MS = LEASE_MS + 1000;
const RETRY_MS = { first: 50, longest: 400 };

/** Made before the room is, since a room that fails while it opens leaves its timers behind. */
function firstState(game: HostedGame, table: Table): Pick<RoomOptions, 'view' | 'state'> {
  try {
    summaryOf(table, game.ruleset);
    const view = { table: viewOf(table, game.ruleset), presence: NOBODY_PRESENT };
    return { view, state: game.mirror.write(view) };
  } catch (cause) {
    throw new DamagedGame(`The save of game ${table.code} is damaged`, { cause });
  }
}

/** The game has a room in another process. */
export class HeldElsewhere extends Error {
  constructor(readonly holder: string) {
    super('Another process holds the game');
  }
}

export class Rooms {
  readonly server: Server;
  readonly uptime: Uptime;
  stopping = false;
  readonly #awake = new Map<string, Promise<TableRoom>>();
  /** The last writes of rooms that have just closed. Waking waits for them. */
  readonly #closing = new Map<string, Promise<void>>();
  readonly #limiters: Limiters;
  readonly #forwarding: Forwarding | undefined;

  constructor(
    http: HttpServer,
    private readonly services: Services,
    readonly redis?: SharedRedis,
  ) {
    // Each socket's send queue does its own pinging.
    const transport = new WebSocketTransport({ server: http, maxPayload: LIMITS.frameBytes, pingInterval: 0 });
    // Colyseus reports every stranger's bad frame and stale reservation as an error.
    const note = (...parts: unknown[]) => services.log.debug({ parts }, 'Colyseus');
    const logger = { debug: note, trace: note, info: note, warn: note, error: note };
    this.server = new GuardedServer({
      transport,
      logger,
      greet: false,
      gracefullyShutdown: false,
      presence: redis?.presence,
      driver: redis?.driver,
      // A room opens where its game has been taken.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
    });
    this.server.define(ROOM, TableRoom);
    this.uptime = new Uptime(services.store, services.log, () => {
      for (const room of this.#awake.values()) room.then((awake) => awake.refresh()).catch(() => {});
    });
    this.#limiters = limitersFor(services.settings);
    this.#forwarding = redis && new Forwarding(http, redis, services);
    if (services.store.locks) services.store.locks.lost = (code) => this.#lose(code);
  }

  async listen(): Promise<void> {
    const { settings, store } = this.services;
    if (this.redis && store.locks) await serveCalls(this.redis, store.locks.id, this.#runHere.bind(this));
    await this.uptime.start();
    await this.server.listen(settings.PORT, settings.HOST);
  }

  get counts(): { games: number; sockets: number } {
    const { roomCount, ccu } = matchMaker.stats.local;
    return { games: roomCount, sockets: ccu };
  }

  get quota(): Limiters['quota'] {
    return this.#limiters.quota;
  }

  isAwake(code: string): boolean {
    return this.#awake.has(code);
  }

  /** Throws `HeldElsewhere` if another process has the game. */
  wake(code: string): Promise<TableRoom> {
    const awake = this.#awake.get(code);
    if (awake) return awake;
    const waking = this.#open(code);
    this.#awake.set(code, waking);
    waking.catch(() => this.#awake.get(code) === waking && this.#awake.delete(code));
    return waking;
  }

  /** A table as it stands. One that is not awake here is read, and not woken. */
  async tableOf(code: string): Promise<Table> {
    const room = await this.#awake.get(code)?.catch(() => null);
    const table = room?.live.table ?? (await this.services.store.load(code))?.table;
    if (!table) throw new HttpRefusal('noSuchGame');
    return table;
  }

  /** Runs a call in the game's room, in whichever process that is. */
  async run(code: string, call: RoomCall): Promise<object> {
    const until = performance.now() + CALL_MS;
    for (let pause = RETRY_MS.first; performance.now() < until; pause = Math.min(2 * pause, RETRY_MS.longest)) {
      try {
        return await this.#runHere(code, call);
      } catch (error) {
        if (!(error instanceof HeldElsewhere)) throw error;
        const body = this.redis && (await sendCall(this.redis, error.holder, code, call));
        if (body) return body;
      }
      await setTimeout(pause);
    }
    const why = this.redis ? 'does not answer' : 'cannot be asked without REDIS_URL';
    this.services.log.warn({ game: code }, `The process that holds a game ${why}`);
    throw new HttpRefusal('unavailable');
  }

  /** Closes every room once its moves are stored. Clients then rejoin by themselves. */
  async close(): Promise<void> {
    this.stopping = true;
    await Promise.allSettled(this.#awake.values());
    await this.server.gracefullyShutdown(false);
    await Promise.all(this.#closing.values());
    await this.uptime.stop();
    this.#forwarding?.close();
  }

  async #runHere(code: string, call: RoomCall): Promise<object> {
    return runCall(await this.wake(code), call, this.services);
  }

  /** The players rejoin, and so find the process that has the game now. */
  async #lose(code: string): Promise<void> {
    this.services.log.warn({ game: code }, 'Another process has taken a game');
    this.services.metrics.lostGames.inc();
    const room = await this.#awake.get(code)?.catch(() => null);
    await room?.disconnect();
  }

  async #open(code: string): Promise<TableRoom> {
    const { locks } = this.services.store;
    await this.#closing.get(code);
    if (this.stopping) throw new HttpRefusal('unavailable');
    const holder = await locks?.take(code);
    if (holder === null) throw new HttpRefusal('noSuchGame');
    if (holder && holder !== locks?.id) throw new HeldElsewhere(holder);
    const room = await this.#load(code).catch(async (error: unknown) => {
      await locks?.release(code);
      throw error;
    });
    // An empty room can close, and let go of its game, while Redis is slow to list it.
    if (!room) throw new HttpRefusal('unavailable');
    return room;
  }

  #sleep(code: string, lastWrite: Promise<void>): void {
    const { log, store } = this.services;
    this.#awake.delete(code);
    log.debug({ game: code }, 'A game went to sleep');
    const released = lastWrite.finally(() => store.locks?.release(code));
    this.#closing.set(
      code,
      released.finally(() => this.#closing.delete(code)),
    );
  }

  async #load(code: string): Promise<TableRoom | undefined> {
    const { services } = this;
    const loaded = await services.store.load(code);
    if (!loaded) throw new HttpRefusal('noSuchGame');
    if (loaded.rebuilt) services.log.warn({ game: code }, 'A damaged snapshot was rebuilt from the moves');
    const game = gameOf(services.registry, loaded.table);
    if (game.writing) loaded.chat.push(...(await recentLines(new ThreadRows(services.store.db, code))));
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) throw new HttpRefusal('unavailable');
    const { view, state } = firstState(game, loaded.table);
    // Bound, since a closure would keep all that was loaded for as long as the room lives.
    const closing = this.#sleep.bind(this, code);
    const options = (): RoomOptions => ({
      loaded,
      game,
      view,
      state,
      services,
      limiters: this.#limiters,
      uptime: this.uptime,
      closing,
    });
    const listing = await matchMaker.createRoom(ROOM, { options });
    // Every reservation saves the listing, so it is in Redis before any socket comes, even if Redis has lost it.
    listing.publicAddress = this.#forwarding?.address;
    services.log.debug({ game: code, move: loaded.table.move }, 'A game woke');
    return matchMaker.getLocalRoomById(listing.roomId) as TableRoom | undefined;
  }
}
