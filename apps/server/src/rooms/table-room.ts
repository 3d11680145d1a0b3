// The Colyseus room: wiring between sockets and a live table. It is a cache of a stored game, and sleeps when empty.
import { type Client, Protocol, Room } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { type Person, type RoomView, seatOf } from '@monster-trainer/protocol';
import type { Logger } from 'pino';
import type { HostedGame } from '../catalogue.ts';
import type { Services } from '../services.ts';
import type { StoredMove } from '../store/records.ts';
import type { Loaded } from '../store/store.ts';
import { LiveTable } from '../table/live.ts';
import { Prompter } from '../table/prompter.ts';
import { belongs } from '../table/table.ts';
import { Chat } from './chat.ts';
import { Desk, type Limiters, POLICY_VIOLATION } from './desk.ts';
import { Gathering, heardOf, sendSecret } from './gathering.ts';
import { Guest, type Knock } from './guest.ts';

export interface Opening {
  loaded: Loaded;
  game: HostedGame;
  services: Services;
  limiters: Limiters;
  /** Called as the room closes, with a promise of its last write. */
  closing(done: Promise<void>): void;
}

const FRAMES: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.ROOM_DATA];

export class TableRoom extends Room {
  live!: LiveTable;
  readonly gathering = new Gathering();
  #prompter!: Prompter;
  #chat!: Chat;
  #log!: Logger;
  #closing!: Opening['closing'];
  #shown!: RoomView<Shapes>;

  /** Colyseus copies the options it is given, so they come wrapped in a function. */
  override onCreate({ opening }: { opening(): Opening }): void {
    const { loaded, game, services, limiters, closing } = opening();
    const { gathering } = this;
    const people = () => gathering.people;
    const audience = { people, show: (move: StoredMove) => this.#show(move), overtaken: () => this.disconnect() };
    this.#closing = closing;
    this.#log = services.log.child({ game: loaded.table.code });
    this.#chat = new Chat(loaded.table.code, loaded.chat, services.store);
    this.live = new LiveTable(loaded, game, services.store, audience, this.#log);
    this.#prompter = new Prompter(this.live, people, services.settings.HOST_GRACE_SECONDS * 1000, this.#log);
    // Each move is patched at once. This also stops `this.clock`, which nothing here uses.
    this.setPatchRate(0);
    this.#shown = gathering.roomView(this.live);
    this.state = game.mirror.write(undefined, this.#shown, undefined);

    const hall = {
      live: this.live,
      chat: this.#chat,
      gathering,
      broadcast: this.broadcast.bind(this),
      refresh: () => this.#refresh(),
    };
    const desk = new Desk(hall, limiters);
    this.onMessage('request', async (client, message) => {
      if (gathering.holds(client.userData)) await desk.receive(client.userData, message);
    });
    this.#prompter.update();
  }

  override onJoin(client: Client, knock: Knock): void {
    const guest = new Guest(client, knock);
    client.userData = guest;
    this.gathering.add(guest);
    this.#refresh();
    const { table, recent } = this.live;
    const seat = seatOf(table, guest.person);
    sendSecret(this.live, guest);
    const history = recent.map((move) => heardOf(move, seat));
    guest.send('welcome', { person: guest.person, now: Date.now(), history, chat: this.#chat.lines });
    if (seat && (table.seats[seat]?.covered || seat in table.tickets)) {
      this.live.submit({ by: null, command: { type: 'returned', seat } });
    }
  }

  override onLeave(client: Client): void {
    if (client.userData) this.gathering.remove(client.userData);
    this.#refresh();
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

  /** How many others are watching, or have a place reserved to. */
  spectators(besides: Person): number {
    const reserved = Object.values(this.reservedSeats).map(([knock]): Person => knock.person);
    const people = new Set([...this.gathering.guests.keys(), ...reserved]);
    return [...people].filter((person) => person !== besides && !belongs(this.live.table, person)).length;
  }

  #refresh(): void {
    this.gathering.showOut(this.live.table.barred);
    const view = this.gathering.roomView(this.live);
    this.live.game.mirror.write(this.state, view, this.#shown);
    this.#shown = view;
    this.broadcastPatch();
    this.#prompter.update();
  }

  #show(move: StoredMove): void {
    this.#refresh();
    const { table } = this.live;
    const seated = table.seating.flatMap((seat) => {
      const guest = this.gathering.guests.get(table.seats[seat]?.person ?? '');
      return guest ? [{ seat, guest }] : [];
    });
    for (const guest of this.gathering.guests.values()) sendSecret(this.live, guest);
    // What everyone hears alike is encoded once.
    const apart = move.events.every(({ to }) => to === 'all') ? [] : seated;
    for (const { seat, guest } of apart) guest.send('moved', heardOf(move, seat));
    this.broadcast('moved', heardOf(move, null), { except: apart.map(({ guest }) => guest.client) });
  }
}

// Colyseus lets some malformed frames throw from the socket's own listener, which would end the process.
type FrameHandler = (this: Room, client: Client, frame: Buffer) => void;
Reflect.set(TableRoom.prototype, '_onMessage', function guarded(client, frame) {
  try {
    if (!FRAMES.includes(frame[0] ?? 0)) throw new Error('Unknown frame');
    (Reflect.get(Room.prototype, '_onMessage') as FrameHandler).call(this, client, frame);
  } catch {
    client.leave(POLICY_VIOLATION, 'Malformed frame');
  }
} satisfies FrameHandler);
