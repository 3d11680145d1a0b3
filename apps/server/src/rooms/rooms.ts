// Waking games into rooms, one room a game, and reserving places in them.
import type { Server as HttpServer } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LIMITS } from '@monster-trainer/protocol';
import { HttpRefusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { DamagedGame } from '../store/saves.ts';
import { summaryOf } from '../table/summary.ts';
import { belongs, holdsTicket, viewOf, whyNoEntry } from '../table/table.ts';
import { type Limiters, limitersFor } from './desk.ts';
import type { Knock, Reservation } from './guest.ts';
import { type Opening, TableRoom } from './table-room.ts';

const ROOM = 'table';

// Room for a campaign of sixteen during its league. A larger state is still encoded rightly, with a warning and a second pass.
Encoder.BUFFER_SIZE = 96 * 1024;

/** Clients reach rooms through our own join route, so Colyseus's unguarded /matchmake routes are never attached. */
class RoomServer extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

export class Rooms {
  readonly server: Server;
  readonly #awake = new Map<string, Promise<TableRoom>>();
  /** The last writes of rooms that have just closed. Waking waits for them. */
  readonly #closing = new Map<string, Promise<void>>();
  readonly #limiters: Limiters;
  #reservations = 0;

  constructor(
    http: HttpServer,
    private readonly services: Services,
  ) {
    const transport = new WebSocketTransport({
      server: http,
      maxPayload: LIMITS.frameBytes,
      pingInterval: 5000,
      pingMaxRetries: 3,
    });
    // Colyseus reports every stranger's bad frame and stale reservation as an error.
    const note = (...parts: unknown[]) => services.log.debug({ parts }, 'Colyseus');
    const logger = { debug: note, trace: note, info: note, warn: note, error: note };
    this.server = new RoomServer({ transport, logger, greet: false, gracefullyShutdown: false });
    this.server.define(ROOM, TableRoom);
    this.#limiters = limitersFor(services.settings);
  }

  isAwake(code: string): boolean {
    return this.#awake.has(code);
  }

  wake(code: string): Promise<TableRoom> {
    const awake = this.#awake.get(code);
    if (awake) return awake;
    const waking = this.#open(code);
    this.#awake.set(code, waking);
    waking.catch(() => this.#awake.delete(code));
    return waking;
  }

  /** What colyseus.js needs to open a socket to the game's room. */
  async reserve(code: string, knock: Knock, ticket?: string, ruleset?: string): Promise<object> {
    const room = await this.wake(code);
    const { table } = room.live;
    const shut = whyNoEntry(table, knock.person, ticket);
    if (shut) throw new HttpRefusal(shut);
    if (ruleset && ruleset !== table.ruleset) throw new HttpRefusal('otherGame');
    const watching = belongs(table, knock.person) || holdsTicket(table, ticket) ? [] : room.spectators(knock.person);
    if (watching.length >= LIMITS.spectators) throw new HttpRefusal('roomFull');
    const perAddress = this.services.settings.SPECTATORS_PER_ADDRESS;
    if (watching.filter(({ network }) => network === knock.network).length >= perAddress)
      throw new HttpRefusal('roomFull', `This game has ${perAddress} spectators from your network already.`);
    const reservation: Reservation = { ...knock, order: ++this.#reservations };
    const { sessionId } = await matchMaker.reserveSeatFor(room.listing, reservation).catch(() => {
      throw new HttpRefusal('unavailable');
    });
    const { name, roomId, processId } = room.listing;
    return { sessionId, room: { name, roomId, processId } };
  }

  /** Closes every room once its moves are stored. Clients then rejoin by themselves. */
  async close(): Promise<void> {
    await this.server.gracefullyShutdown(false);
    await Promise.all(this.#closing.values());
  }

  async #open(code: string): Promise<TableRoom> {
    const { services } = this;
    await this.#closing.get(code);
    const loaded = await services.store.load(code);
    if (!loaded) throw new HttpRefusal('noSuchGame');
    if (loaded.rebuilt) services.log.warn({ game: code }, 'A damaged snapshot was rebuilt from the moves');
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) throw new HttpRefusal('unavailable');
    const game = services.catalogue.get(loaded.table.ruleset);
    try {
      if (!game) throw new Error(`There is no ruleset ${loaded.table.ruleset}`);
      // Tried here first, since a room that fails while it opens leaves its timers behind.
      summaryOf(loaded.table, game.ruleset);
      game.mirror.write(
        undefined,
        { table: viewOf(loaded.table, game.ruleset), presence: { people: {}, timers: {} } },
        undefined,
      );
    } catch (cause) {
      throw new DamagedGame(`The save of game ${code} is damaged`, { cause });
    }
    const closing = (done: Promise<void>) => {
      this.#awake.delete(code);
      this.#closing.set(
        code,
        done.finally(() => this.#closing.delete(code)),
      );
    };
    const opening = (): Opening => ({ loaded, game, services, limiters: this.#limiters, closing });
    const { roomId } = await matchMaker.createRoom(ROOM, { opening });
    return matchMaker.getLocalRoomById(roomId) as TableRoom;
  }
}
