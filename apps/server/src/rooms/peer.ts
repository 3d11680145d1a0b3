// One socket in a room: who it is, and what it has been sent.
import type { Client } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { isDeflated, type Messages, type Person, type UndoOffer } from '@monster-trainer/protocol/table';
import type { WebSocket } from 'ws';
import { Deflater } from './deflater.ts';
import { SendQueue } from './send-queue.ts';

export interface JoinOptions {
  person: Person;
  name: string;
  /** The address that it came from, as limits count it. */
  network: string;
  /** Names the page or program, which may outlive many sockets. */
  tab?: string;
  /** It is coming back by itself, with nobody asking it to. */
  rejoin?: boolean;
  /** It is a screen for others to look at, and is shown only what a spectator is. */
  spectate?: boolean;
  /** The profile's device that it is on, so that signing that out can close it. */
  device?: string;
}

export interface Reservation extends JoinOptions {
  /** Rises with each reservation. */
  order: number;
}

export class Peer {
  readonly person: Person;
  readonly socket: WebSocket;
  readonly sendQueue: SendQueue;
  /** The private view last sent. */
  secret: unknown = null;
  undo: UndoOffer<Shapes> | undefined;
  readonly #deflater = new Deflater();

  constructor(
    readonly client: Client,
    readonly reservation: Reservation,
  ) {
    this.socket = client.ref as WebSocket;
    this.person = reservation.person;
    this.sendQueue = new SendQueue(this.socket);
  }

  send<Type extends Exclude<keyof Messages<Shapes>, 'moved'>>(type: Type, message: Messages<Shapes>[Type]): void {
    if (isDeflated(type)) this.client.sendBytes(type, this.#deflater.deflate(JSON.stringify(message)));
    else this.client.send(type, message);
  }
}
