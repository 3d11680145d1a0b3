// One socket to a room, from its reservation to its close. This is the only file that knows colyseus.js.
import { Unpackr } from '@colyseus/msgpackr';
import type { Shapes } from '@monster-trainer/engine/core';
import { LIMITS, type Messages, type Moved } from '@monster-trainer/protocol';
import { Client, type SeatReservation } from 'colyseus.js';
import { call, gamePath } from './api.ts';

export interface Knock {
  /** A browser with a profile needs none. */
  token?: string;
  name?: string;
  ticket?: string;
  /** Only watch on this connection, whatever seat or office its person has. */
  spectate?: boolean;
}

/** Room in a frame for its header and the request's id. */
const ENVELOPE_BYTES = 100;

const bytesOf = (message: object): Uint8Array => new TextEncoder().encode(JSON.stringify(message));

/** A larger request would close the socket, and again after every rejoin. */
export const fitsInFrame = (request: object): boolean => bytesOf(request).length <= LIMITS.frameBytes - ENVELOPE_BYTES;

export type Welcome<G extends Shapes> = Omit<Messages<G>['welcome'], 'history'> & { history: Moved<G>[] };

type Unpacked<G extends Shapes> = Omit<Messages<G>, 'welcome'> & { welcome: Welcome<G> };

export type Listeners<G extends Shapes> = { [Type in keyof Unpacked<G>]: (message: Unpacked<G>[Type]) => void };

export interface Link {
  /** The decoded schema, which patches change in place. */
  state(): unknown;
  send(id: string, request: object): void;
  /** Hangs up. No listener is called afterwards. */
  close(): void;
}

export interface LinkEvents<G extends Shapes> {
  /** False once this attempt has been given up on. */
  wanted(): boolean;
  opened(link: Link): void;
  patched(): void;
  closed(code: number): void;
  messages: Listeners<G>;
}

export async function openLink<G extends Shapes>(
  base: string,
  code: string,
  knock: Knock & { tab: string; rejoin: boolean; ruleset: string },
  on: LinkEvents<G>,
) {
  const reservation = await call<SeatReservation>(base, `${gamePath(code)}/join`, knock);
  if (!on.wanted()) return;
  const room = await new Client(base).consumeSeatReservation(reservation);
  let unpackr: Unpackr;
  const listeners = {
    ...on.messages,
    welcome(welcome: Messages<G>['welcome']) {
      unpackr = new Unpackr({ structures: welcome.records });
      on.messages.welcome({ ...welcome, history: welcome.history.map((bytes) => unpackr.unpack(bytes)) });
    },
    moved: (bytes: Uint8Array) => on.messages.moved(unpackr.unpack(bytes)),
  };
  // At once, with nothing awaited: a message that finds no listener is dropped.
  for (const [type, listener] of Object.entries(listeners))
    room.onMessage(type, listener as (message: unknown) => void);
  // A later server may send messages that this client has never heard of.
  room.onMessage('*', () => {});
  room.onStateChange(on.patched);
  room.onLeave(on.closed);
  on.opened({
    state: () => room.state,
    send: (id, request) => room.sendBytes('request', bytesOf({ id, request })),
    close() {
      room.removeAllListeners();
      room.onMessage('*', () => {});
      room.connection.close();
    },
  });
}
