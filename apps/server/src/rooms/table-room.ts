// The Colyseus room: wiring between sockets and a live table. It is a cache of a stored game, and sleeps when idle.
import { type Client, Room } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { type Person, type RoomView, seatOf } from '@monster-trainer/protocol';
import type { Logger } from 'pino';
import type { HostedGame } from '../catalogue.ts';
import type { Services } from '../services.ts';
import type { StoredMove } from '../store/records.ts';
import type { Loaded } from '../store/store.ts';
import { LiveTable } from '../table/live.ts';
import { Prompter } from '../table/prompter.ts';
import { belongs, viewerOf } from '../table/table.ts';
import { Chat } from './chat.ts';
import { Desk, type Limiters, POLICY_VIOLATION } from './desk.ts';
import { readFrame } from './frames.ts';
import { Gathering, sendSecret } from './gathering.ts';
import { ARRIVAL_SECONDS, Guest, type Reservation } from './guest.ts';
import { History, heardOf, isPublic } from './history.ts';
import { packed, RECORDS } from './packing.ts';
import { ViewSerializer } from './serializer.ts';

export interface Opening {
  loaded: Loaded;
  game: HostedGame;
  services: Services;
  limiters: Limiters;
  /** Called as the room closes, with a promise of its last write. */
  closing(done: Promise<void>): void;
}

export class TableRoom extends Room<RoomView<Shapes>> {
  live!: LiveTable;
  readonly gathering = new Gathering();
  #prompter!: Prompter;
  #chat!: Chat;
  #history!: History;
  #desk!: Desk;
  #log!: Logger;
  #closing!: Opening['closing'];
  #disconnecting = false;

  /** Colyseus copies the options it is given, so they come wrapped in a function. */
  override onCreate({ opening }: { opening(): Opening }): void {
    const { loaded, game, services, limiters, closing } = opening();
    const { gathering } = this;
    const people = () => gathering.people;
    const audience = { people, show: (move: StoredMove) => this.#show(move), outOfStep: () => this.disconnect() };
    this.#closing = closing;
    this.#log = services.log.child({ game: loaded.table.code });
    this.#chat = new Chat(loaded.table.code, loaded.chat, services.store, (line) => this.broadcast('chat', line));
    this.#history = new History(loaded.recent);
    this.live = new LiveTable(loaded, game, services, audience, this.#log);
    const stayAwake = (busy: boolean) => {
      this.autoDispose = !busy || this.#disconnecting;
    };
    const hostGraceMs = services.settings.HOST_GRACE_SECONDS * 1000;
    this.#prompter = new Prompter(this.live, people, hostGraceMs, services.thinker, this.#log, stayAwake);
    // Each move is patched at once. This also stops `this.clock`, which nothing here uses.
    this.setPatchRate(0);
    this.setSeatReservationTime(ARRIVAL_SECONDS);
    this.state = gathering.roomView(this.live);
    this.setSerializer(new ViewSerializer(game.mirror, this.state));

    const react = this.broadcast.bind(this, 'reaction');
    const hall = { live: this.live, chat: this.#chat, gathering, react, refresh: () => this.#refresh() };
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
    this.#refresh();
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

  /** On the socket's first frame. Colyseus sends the whole state next, so the state and the welcome are of one move. */
  #arrive(guest: Guest): void {
    if (guest.arrived) throw new Error('The guest has arrived already');
    guest.arrived = true;
    this.gathering.add(guest);
    this.#refresh();
    if (!this.gathering.holds(guest)) return;
    const { table } = this.live;
    const seat = seatOf(table, guest.person);
    sendSecret(this.live, guest);
    const history = this.#history.heardBy(viewerOf(table, guest.person));
    guest.send('welcome', { person: guest.person, now: Date.now(), history, chat: this.#chat.lines, records: RECORDS });
    if (seat && (table.seats[seat]?.covered || seat in table.tickets)) {
      this.live.submit({ by: null, command: { type: 'returned', seat } });
    }
  }

  #refresh(): void {
    this.gathering.showOut(this.live.table.barred);
    this.live.stopwatch.run(this.gathering.guests.size > 0, Date.now());
    this.state = this.gathering.roomView(this.live);
    this.broadcastPatch();
    this.#prompter.update();
  }

  #show(move: StoredMove): void {
    const { table } = this.live;
    const { guests } = this.gathering;
    const insiders: Guest[] = [];
    for (const person of [table.referee, ...table.seating.map((seat) => table.seats[seat]?.person)]) {
      const guest = guests.get(person ?? '');
      if (guest) insiders.push(guest);
    }
    for (const guest of guests.values()) guest.wire.urgent = insiders.includes(guest);
    this.#refresh();
    // A spectator has a private view only if this move took their seat.
    for (const guest of guests.values()) if (guest.wire.urgent || guest.secret !== 'null') sendSecret(this.live, guest);
    // What everyone hears alike is encoded once.
    const apart = isPublic(move) ? [] : insiders.filter((guest) => this.gathering.holds(guest));
    for (const { client, person } of apart) client.sendBytes('moved', packed(heardOf(move, viewerOf(table, person))));
    this.broadcastBytes('moved', this.#history.add(move), { except: apart.map(({ client }) => client) });
  }
}

// Colyseus declares its frame handler private, so it is replaced from outside the class.
type FrameHandler = (this: TableRoom, client: Client, bytes: Buffer) => void;
Reflect.set(TableRoom.prototype, '_onMessage', function guarded(client, bytes) {
  const colyseus: FrameHandler = Reflect.get(Room.prototype, '_onMessage');
  this.receive(client.userData, bytes, () => colyseus.call(this, client, bytes));
} satisfies FrameHandler);
