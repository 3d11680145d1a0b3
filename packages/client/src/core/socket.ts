// One socket to a room, from its reservation to its close. This is the only file that knows colyseus.js.
import type { Shapes } from '@monster-trainer/engine/core';
import {
  Inflater,
  isDeflated,
  LIMITS,
  type Messages,
  ReadCache,
  type RoomMirror,
  type RoomView,
} from '@monster-trainer/protocol/table';
import { Client, type SchemaSerializer, type SeatReservation } from 'colyseus.js';
import { call, gamePath } from './api.ts';

export interface JoinOptions {
  /** A browser with a profile needs none. */
  token?: string;
  name?: string;
  ticket?: string;
}

/** Room in a frame for its header and the request's id. */
const ENVELOPE_BYTES = 100;

const bytesOf = (message: object): Uint8Array => new TextEncoder().encode(JSON.stringify(message));

/** A larger request would close the socket, and again after every rejoin. */
export const fitsInFrame = (request: object): boolean => bytesOf(request).length <= LIMITS.frameBytes - ENVELOPE_BYTES;

export type Listeners<G extends Shapes> = { [Type in keyof Messages<G>]: (message: Messages<G>[Type]) => void };

export interface RoomSocket<G extends Shapes> {
  /** The room's state. Whatever has not changed since the last call is the same object. */
  read(): RoomView<G>;
  send(id: string, request: object): void;
  /** Hangs up. No listener is called afterwards. */
  close(): void;
}

export interface SocketEvents<G extends Shapes> {
  /** False once this attempt has been given up on. */
  wanted(): boolean;
  opened(socket: RoomSocket<G>): void;
  patched(): void;
  closed(code: number): void;
  messages: Listeners<G>;
}

export async function openSocket<G extends Shapes>(
  base: string,
  code: string,
  joinOptions: JoinOptions & { tab: string; rejoin: boolean; spectate: boolean },
  mirror: RoomMirror<G>,
  on: SocketEvents<G>,
) {
  const reservation = await call<SeatReservation>(base, `${gamePath(code)}/join`, {
    ...joinOptions,
    ruleset: mirror.ruleset,
  });
  if (!on.wanted()) return;
  const room = await new Client(base).consumeSeatReservation(reservation);
  const cache = new ReadCache();
  (room.serializer as SchemaSerializer).decoder.triggerChanges = (changes) => {
    for (const { ref } of changes) cache.invalidate(ref);
  };
  // At once, with nothing awaited: a message that finds no listener is dropped.
  const inflater = new Inflater();
  for (const [type, listener] of Object.entries(on.messages) as [string, (message: unknown) => void][])
    room.onMessage(
      type,
      isDeflated(type) ? (bytes: Uint8Array) => listener(JSON.parse(inflater.textOf(type, bytes))) : listener,
    );
  // A later server may send messages that this client has never heard of.
  room.onMessage('*', () => {});
  room.onStateChange(on.patched);
  room.onLeave(on.closed);
  on.opened({
    read: () => mirror.read(room.state, cache),
    send: (id, request) => room.sendBytes('request', bytesOf({ id, request })),
    close() {
      room.removeAllListeners();
      room.onMessage('*', () => {});
      room.connection.close();
    },
  });
}
