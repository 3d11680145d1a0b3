// The Colyseus room: wiring between sockets and a live table. It is a cache of a stored game, and sleeps when idle.

import type { Client } from '@colyseus/core';
import { Encoder, type Schema } from '@colyseus/schema';
import type { Shapes } from '@monster-trainer/engine/core';
import { belongs, CLOSED, type Person, type RoomView } from '@monster-trainer/protocol/table';
import type { Logger } from 'pino';
import type { HostedGame } from '../manifest.ts';
import type { Services } from '../services.ts';
import type { StoredMove } from '../store/records.ts';
import type { Loaded } from '../store/store.ts';
import type { ReturnCause } from '../table/commands.ts';
import { LiveTable } from '../table/live.ts';
import { isAwaited } from '../table/returning.ts';
import { Scheduler } from '../table/scheduler.ts';
import { membersOf } from '../table/table.ts';
import { Threads } from '../threads/threads.ts';
import type { Uptime } from '../uptime.ts';
import { Chat } from './chat.ts';
import { ARRIVAL_SECONDS, GuardedRoom, POLICY_VIOLATION, REQUEST } from './colyseus-guards.ts';
import { Deflater } from './deflater.ts';
import { History } from './history.ts';
import type { Limiters } from './limiters.ts';
import { Peer, type Reservation } from './peer.ts';
import { RoomPresence, sendSecret, viewerFor } from './presence.ts';
import { RequestHandler } from './request-handler.ts';

// Each room has two buffers of this size, which take memory only as far as they are written to. The library encodes a
// larger state correctly, but twice, and with a warning.
Encoder.BUFFER_SIZE = 2 ** 18;

/** The clock counts as set once it is this far from where it should be. */
const CLOCK_SET_MS = 2000;

const clockOffset = (): number => Date.now() - performance.now();

export interface RoomOptions {
  loaded: Loaded;
  game: HostedGame;
  /** The table with nobody at it, and the schema that has been written from that. */
  view: RoomView<Shapes>;
  state: Schema;
  services: Services;
  limiters: Limiters;
  uptime: Uptime;
  /** Called as the room closes, with a promise of its last write. */
  closing(done: Promise<void>): void;
}

export class TableRoom extends GuardedRoom<Reservation> {
  live!: LiveTable;
  limiters!: Limiters;
  readonly roomPresence = new RoomPresence();
  /** The view that the state was last written from. */
  #shown!: RoomView<Shapes>;
  #scheduler!: Scheduler;
  #chat!: Chat;
  #threads!: Threads;
  #history!: History;
  #deflater = new Deflater();
  #handler!: RequestHandler;
  #log!: Logger;
  #closing!: RoomOptions['closing'];
  #disconnecting = false;
  #clockOffset = clockOffset();
  /** The devices that were signed out while it has been awake, which may still hold a reservation. */
  readonly #signedOut = new Set<string | undefined>();

  /** Colyseus copies the options it is given, so they come wrapped in a function. */
  override onCreate({ options }: { options(): RoomOptions }): void {
    const { loaded, game, view, state, services, limiters, uptime, closing } = options();
    const { store, registry, settings } = services;
    const { roomPresence } = this;
    const people = () => roomPresence.people;
    const refresh = () => this.refresh();
    const listener = {
      people,
      addresses: () => roomPresence.addressesAt(this.live.table),
      refresh,
      show: (move: StoredMove) => this.#show(move),
      outOfStep: () => this.disconnect(),
    };
    this.#closing = closing;
    this.limiters = limiters;
    this.#log = services.log.child({ game: loaded.table.code });
    this.#chat = new Chat(loaded.table.code, loaded.chat, store, (line) => this.broadcast('chat', line));
    this.#history = new History(loaded.recent);
    const patienceMs = settings.PATIENCE_SECONDS * 1000;
    this.live = new LiveTable(
      loaded,
      game,
      { store, registry, uptime, quota: limiters.quota, patienceMs },
      listener,
      this.#log,
    );
    const broadcast = this.broadcast.bind(this, 'posted');
    this.#threads = new Threads({ live: this.live, chat: this.#chat, roomPresence, broadcast, log: this.#log });
    const stayAwake = (busy: boolean) => {
      this.autoDispose = !busy || this.#disconnecting;
    };
    const hostGraceMs = settings.HOST_GRACE_SECONDS * 1000;
    this.#scheduler = new Scheduler(this.live, people, hostGraceMs, services.botRunner, this.#log, stayAwake);
    // Each move is patched at once. This also stops `this.clock`, which nothing here uses.
    this.setPatchRate(0);
    this.setSeatReservationTime(ARRIVAL_SECONDS);
    this.#shown = view;
    this.state = state;

    const react = this.broadcast.bind(this, 'reaction');
    const noteActivity = (peer: Peer) => this.#notice(peer, 'acted');
    const context = {
      live: this.live,
      chat: this.#chat,
      threads: this.#threads,
      roomPresence,
      react,
      refresh,
      noteActivity,
    };
    this.#handler = new RequestHandler(context, limiters);
    this.onMessage(REQUEST, (client, bytes: Buffer) => this.#receive(client.userData, bytes));
    this.#scheduler.update();
  }

  override onJoin(client: Client, reservation: Reservation): void {
    const peer = new Peer(client, reservation);
    client.userData = peer;
    this.guard(client, peer.sendQueue);
  }

  /** The state and the welcome are of one move, since nothing is awaited between them. */
  protected onArrive(client: Client): void {
    const peer: Peer = client.userData;
    const { roomPresence } = this;
    const { table } = this.live;
    const { person, name, device, rejoin } = peer.reservation;
    if (this.#signedOut.has(device)) return void client.leave(CLOSED.signedOut);
    roomPresence.add(peer);
    if (name && !roomPresence.isTaken(this.live, name, person)) roomPresence.rename(person, name);
    this.#notice(peer, rejoin ? 'reconnected' : 'opened');
    this.refresh();
    if (!roomPresence.holds(peer)) return;
    // The newcomer has none of the text that the next move would refer back to.
    this.#deflater = new Deflater();
    sendSecret(this.live, peer);
    const history = this.#history.heardBy(viewerFor(table, peer));
    peer.send('welcome', { person, now: Date.now(), history, chat: this.#chat.lines });
  }

  override onLeave(client: Client): void {
    if (client.userData) this.roomPresence.remove(client.userData);
    this.refresh();
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    this.#disconnecting = true;
    return super.disconnect(closeCode);
  }

  override onDispose(): Promise<void> {
    this.#scheduler.stop();
    const done = Promise.all([this.live.close(), this.#threads.settled()]).then(() => {});
    this.#closing(done);
    return done;
  }

  override onUncaughtException(err: Error, method: string): void {
    this.#log.error({ err, method }, 'A room failed');
  }

  /** The others who are watching, or have a place reserved to. */
  spectators(besides: Person): Reservation[] {
    const connected = this.clients.flatMap(({ userData }): Reservation[] => (userData ? [userData.reservation] : []));
    const people = new Map(
      [...this.reservations, ...connected].map((reservation) => [reservation.person, reservation]),
    );
    return [...people.values()].filter(({ person }) => person !== besides && !belongs(this.live.table, person));
  }

  signOut(device: string): void {
    this.#signedOut.add(device);
    const peers = this.roomPresence.peers.filter(({ reservation }) => reservation.device === device);
    this.roomPresence.close(peers, CLOSED.signedOut);
    this.refresh();
  }

  /** Shows everyone how things stand, and sets what is due next. */
  refresh(): void {
    const { roomPresence, live } = this;
    roomPresence.close(
      live.table.barred.flatMap((person) => roomPresence.socketsOf(person)),
      CLOSED.kicked,
    );
    if (Math.abs(clockOffset() - this.#clockOffset) > CLOCK_SET_MS) {
      this.#clockOffset = clockOffset();
      this.broadcast('clock', { now: Date.now() });
    }
    live.keepTime();
    const view = roomPresence.roomView(live);
    live.game.mirror.write(view, this.#shown, this.state);
    this.#shown = view;
    this.broadcastPatch();
    this.#scheduler.update();
  }

  async #receive(peer: Peer, bytes: Buffer): Promise<void> {
    if (!this.roomPresence.holds(peer)) return;
    let message: unknown;
    try {
      message = JSON.parse(bytes.toString());
    } catch {
      return peer.client.leave(POLICY_VIOLATION, 'A request must be JSON');
    }
    await this.#handler.receive(peer, message);
  }

  /** A watch-only socket does not count as its person being present. */
  #notice({ person, reservation }: Peer, sign: ReturnCause): void {
    const { live } = this;
    if (reservation.spectate && sign !== 'acted') return;
    const wasMissed = sign !== 'reconnected' && live.attendance.noteActivity(person, live.table);
    if (isAwaited(live.table, person, sign)) live.submit({ by: null, command: { type: 'returned', person, sign } });
    if (wasMissed && sign === 'acted') this.refresh();
  }

  #show(move: StoredMove): void {
    const { roomPresence } = this;
    const { table } = this.live;
    const { peers } = roomPresence;
    const insiders = membersOf(table).flatMap((person) => roomPresence.socketsOf(person));
    for (const peer of peers) peer.sendQueue.urgent = insiders.includes(peer);
    this.refresh();
    // A spectator has a private view only if this move took their seat.
    for (const peer of peers)
      if ((peer.sendQueue.urgent || peer.secret !== null || peer.undo) && roomPresence.holds(peer))
        sendSecret(this.live, peer, move);
    this.broadcastBytes('moved', this.#deflater.deflate(this.#history.add(move)), {});
    this.#threads.update(insiders);
  }
}
