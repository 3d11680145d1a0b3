// The Colyseus room: wiring between sockets and a live table. It is a cache of a stored game, and sleeps when idle.
import type { Client } from '@colyseus/core';
import { Encoder, type Schema } from '@colyseus/schema';
import type { Shapes } from '@monster-trainer/engine/core';
import { CLOSED, type Person, type RoomView } from '@monster-trainer/protocol/table';
import type { Logger } from 'pino';
import type { HostedGame } from '../catalogue.ts';
import type { Services } from '../services.ts';
import type { StoredMove } from '../store/records.ts';
import type { Loaded } from '../store/store.ts';
import type { Sign } from '../table/commands.ts';
import { LiveTable } from '../table/live.ts';
import { Prompter } from '../table/prompter.ts';
import { isAwaited } from '../table/returning.ts';
import { belongs, membersOf } from '../table/table.ts';
import type { Uptime } from '../uptime.ts';
import { Chat } from './chat.ts';
import { ARRIVAL_SECONDS, GuardedRoom, POLICY_VIOLATION, REQUEST } from './colyseus-guards.ts';
import { Desk } from './desk.ts';
import { Gathering, sendSecret, viewerFor } from './gathering.ts';
import { Guest, type Reservation } from './guest.ts';
import { History, heardOf, isPublic } from './history.ts';
import type { Limiters } from './limiters.ts';

// Each room has two buffers of this size, which take memory only as far as they are written to. The library encodes a
// larger state correctly, but twice, and with a warning.
Encoder.BUFFER_SIZE = 2 ** 18;

/** The clock counts as set once it is this far from where it should be. */
const CLOCK_SET_MS = 2000;

const clockOffset = (): number => Date.now() - performance.now();

export interface Opening {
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
  readonly gathering = new Gathering();
  /** The view that the state was last written from. */
  #shown!: RoomView<Shapes>;
  #prompter!: Prompter;
  #chat!: Chat;
  #history!: History;
  #desk!: Desk;
  #log!: Logger;
  #closing!: Opening['closing'];
  #disconnecting = false;
  #clockOffset = clockOffset();
  /** The devices that were signed out while it has been awake, which may still hold a reservation. */
  readonly #signedOut = new Set<string | undefined>();

  /** Colyseus copies the options it is given, so they come wrapped in a function. */
  override onCreate({ opening }: { opening(): Opening }): void {
    const { loaded, game, view, state, services, limiters, uptime, closing } = opening();
    const { store, catalogue, settings } = services;
    const { gathering } = this;
    const people = () => gathering.people;
    const refresh = () => this.refresh();
    const audience = {
      people,
      addresses: () => gathering.addressesAt(this.live.table),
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
      { store, catalogue, uptime, quota: limiters.quota, patienceMs },
      audience,
      this.#log,
    );
    const stayAwake = (busy: boolean) => {
      this.autoDispose = !busy || this.#disconnecting;
    };
    const hostGraceMs = settings.HOST_GRACE_SECONDS * 1000;
    this.#prompter = new Prompter(this.live, people, hostGraceMs, services.thinker, this.#log, stayAwake);
    // Each move is patched at once. This also stops `this.clock`, which nothing here uses.
    this.setPatchRate(0);
    this.setSeatReservationTime(ARRIVAL_SECONDS);
    this.#shown = view;
    this.state = state;

    const react = this.broadcast.bind(this, 'reaction');
    const noteActivity = (guest: Guest) => this.#notice(guest, 'acted');
    const hall = { live: this.live, chat: this.#chat, gathering, react, refresh, noteActivity };
    this.#desk = new Desk(hall, limiters);
    this.onMessage(REQUEST, (client, bytes: Buffer) => this.#receive(client.userData, bytes));
    this.#prompter.update();
  }

  override onJoin(client: Client, reservation: Reservation): void {
    const guest = new Guest(client, reservation);
    client.userData = guest;
    this.guard(client, guest.wire);
  }

  /** The state and the welcome are of one move, since nothing is awaited between them. */
  protected onArrive(client: Client): void {
    const guest: Guest = client.userData;
    const { gathering } = this;
    const { table } = this.live;
    const { person, name, device, rejoin } = guest.reservation;
    if (this.#signedOut.has(device)) return void client.leave(CLOSED.signedOut);
    gathering.add(guest);
    if (name && !gathering.isTaken(this.live, name, person)) gathering.rename(person, name);
    this.#notice(guest, rejoin ? 'reconnected' : 'opened');
    this.refresh();
    if (!gathering.holds(guest)) return;
    sendSecret(this.live, guest);
    const history = this.#history.heardBy(viewerFor(table, guest));
    guest.send('welcome', { person, now: Date.now(), history, chat: this.#chat.lines });
  }

  override onLeave(client: Client): void {
    if (client.userData) this.gathering.remove(client.userData);
    this.refresh();
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    this.#disconnecting = true;
    return super.disconnect(closeCode);
  }

  override onDispose(): Promise<void> {
    this.#prompter.stop();
    const done = this.live.close();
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
    const guests = this.gathering.guests.filter(({ reservation }) => reservation.device === device);
    this.gathering.showOut(guests, CLOSED.signedOut);
    this.refresh();
  }

  /** Shows everyone how things stand, and sets what is due next. */
  refresh(): void {
    const { gathering, live } = this;
    gathering.showOut(
      live.table.barred.flatMap((person) => gathering.socketsOf(person)),
      CLOSED.kicked,
    );
    if (Math.abs(clockOffset() - this.#clockOffset) > CLOCK_SET_MS) {
      this.#clockOffset = clockOffset();
      this.broadcast('clock', { now: Date.now() });
    }
    live.keepTime();
    const view = gathering.roomView(live);
    live.game.mirror.write(view, this.#shown, this.state);
    this.#shown = view;
    this.broadcastPatch();
    this.#prompter.update();
  }

  async #receive(guest: Guest, bytes: Buffer): Promise<void> {
    if (!this.gathering.holds(guest)) return;
    let message: unknown;
    try {
      message = JSON.parse(bytes.toString());
    } catch {
      return guest.client.leave(POLICY_VIOLATION, 'A request must be JSON');
    }
    await this.#desk.receive(guest, message);
  }

  /** A television says nothing of whether its owner is there. */
  #notice({ person, reservation }: Guest, sign: Sign): void {
    const { live } = this;
    if (reservation.spectate && sign !== 'acted') return;
    const wasMissed = sign !== 'reconnected' && live.attendance.noteActivity(person, live.table);
    if (isAwaited(live.table, person, sign)) live.submit({ by: null, command: { type: 'returned', person, sign } });
    if (wasMissed && sign === 'acted') this.refresh();
  }

  #show(move: StoredMove): void {
    const { gathering } = this;
    const { table } = this.live;
    const { guests } = gathering;
    const insiders = membersOf(table).flatMap((person) => gathering.socketsOf(person));
    for (const guest of guests) guest.wire.urgent = insiders.includes(guest);
    this.refresh();
    // A spectator has a private view only if this move took their seat.
    for (const guest of guests)
      if ((guest.wire.urgent || guest.secret !== null) && gathering.holds(guest)) sendSecret(this.live, guest);
    // What everyone hears alike is encoded once.
    const apart = isPublic(move) ? [] : insiders.filter((guest) => gathering.holds(guest));
    for (const guest of apart) guest.send('moved', heardOf(move, viewerFor(table, guest)));
    this.broadcast('moved', heardOf(move, null), { except: apart.map(({ client }) => client) });
    this.#history.add(move);
  }
}
