// The Colyseus room: wiring between sockets and a live table. It is a cache of a stored game, and sleeps when idle.
import { type Client, Room } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { CLOSED, type Person, type RoomView } from '@monster-trainer/protocol';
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
import { Desk, POLICY_VIOLATION } from './desk.ts';
import { readFrame } from './frames.ts';
import { Gathering, sendSecret, viewerFor } from './gathering.ts';
import { ARRIVAL_SECONDS, Guest, type Reservation } from './guest.ts';
import { History, heardOf, isPublic } from './history.ts';
import type { Limiters } from './limiters.ts';
import { packed, RECORDS } from './packing.ts';
import { ViewSerializer } from './serializer.ts';

/** The clock counts as set once it is this far from where it should be. */
const CLOCK_SET_MS = 2000;

const clockOffset = (): number => Date.now() - performance.now();

export interface Opening {
  loaded: Loaded;
  game: HostedGame;
  services: Services;
  limiters: Limiters;
  uptime: Uptime;
  /** Called as the room closes, with a promise of its last write. */
  closing(done: Promise<void>): void;
}

export class TableRoom extends Room<RoomView<Shapes>> {
  live!: LiveTable;
  limiters!: Limiters;
  readonly gathering = new Gathering();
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
    const { loaded, game, services, limiters, uptime, closing } = opening();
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
    this.state = gathering.roomView(this.live);
    this.setSerializer(new ViewSerializer(game.mirror, this.state));

    const react = this.broadcast.bind(this, 'reaction');
    const noteActivity = (guest: Guest) => this.#notice(guest, 'acted');
    const hall = { live: this.live, chat: this.#chat, gathering, react, refresh, noteActivity };
    this.#desk = new Desk(hall, limiters);
    this.#prompter.update();
  }

  override onJoin(client: Client, reservation: Reservation): void {
    client.userData = new Guest(client, reservation);
  }

  /** `pass` hands the frame on to Colyseus. */
  receive(guest: Guest, bytes: Buffer, pass: () => void): void {
    // A peer that ignores the closing of its socket can still send.
    if (guest.socket.readyState !== guest.socket.OPEN) return;
    try {
      const frame = readFrame(bytes);
      if (frame.is !== 'request') {
        if (frame.is === 'arrival') this.#arrive(guest);
        pass();
      } else if (this.gathering.holds(guest)) {
        this.#desk.receive(guest, frame.message).catch((err) => this.onUncaughtException(err, 'receive'));
      } else throw new Error('A request came before its sender');
    } catch (err) {
      this.#log.debug({ err }, 'A frame was refused');
      guest.client.leave(POLICY_VIOLATION, 'Malformed frame');
    }
  }

  override onLeave(client: Client): void {
    if (client.userData) this.gathering.remove(client.userData);
    this.refresh();
  }

  /** Colyseus would keep a closing room until its reservations had run out, and let them in meanwhile. */
  override disconnect(closeCode?: number): Promise<unknown> {
    for (const timer of Object.values(this.reservedSeatTimeouts)) clearTimeout(timer);
    this.reservedSeats = {};
    this.#disconnecting = true;
    this.autoDispose = true;
    this.resetAutoDisposeTimeout(0);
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
    const reserved = Object.values(this.reservedSeats).map(([reservation]): Reservation => reservation);
    const connected = this.clients.flatMap(({ userData }): Reservation[] => (userData ? [userData.reservation] : []));
    const people = new Map([...reserved, ...connected].map((reservation) => [reservation.person, reservation]));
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
    this.state = gathering.roomView(live);
    this.broadcastPatch();
    this.#prompter.update();
  }

  /** On the socket's first frame. Colyseus sends the whole state next, so the state and the welcome are of one move. */
  #arrive(guest: Guest): void {
    if (guest.arrived) throw new Error('The guest has arrived already');
    guest.arrived = true;
    const { gathering } = this;
    const { table } = this.live;
    const { person, name, device, rejoin } = guest.reservation;
    if (this.#signedOut.has(device)) return void guest.client.leave(CLOSED.signedOut);
    gathering.add(guest);
    if (name && !gathering.isTaken(this.live, name, person)) gathering.rename(person, name);
    this.#notice(guest, rejoin ? 'reconnected' : 'opened');
    this.refresh();
    if (!gathering.holds(guest)) return;
    sendSecret(this.live, guest);
    const history = this.#history.heardBy(viewerFor(table, guest));
    guest.send('welcome', { person, now: Date.now(), history, chat: this.#chat.lines, records: RECORDS });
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
      if ((guest.wire.urgent || guest.secret !== 'null') && gathering.holds(guest)) sendSecret(this.live, guest);
    // What everyone hears alike is encoded once.
    const apart = isPublic(move) ? [] : insiders.filter((guest) => gathering.holds(guest));
    for (const guest of apart) guest.client.sendBytes('moved', packed(heardOf(move, viewerFor(table, guest))));
    this.broadcastBytes('moved', this.#history.add(move), { except: apart.map(({ client }) => client) });
  }
}

// Colyseus declares its frame handler private, so it is replaced from outside the class.
type FrameHandler = (this: TableRoom, client: Client, bytes: Buffer) => void;
Reflect.set(TableRoom.prototype, '_onMessage', function guarded(client, bytes) {
  const colyseus: FrameHandler = Reflect.get(Room.prototype, '_onMessage');
  this.receive(client.userData, bytes, () => colyseus.call(this, client, bytes));
} satisfies FrameHandler);
