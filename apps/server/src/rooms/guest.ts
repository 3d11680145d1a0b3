// One socket in a room: who it is, and the guards on what goes down it.
import type { Client } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import type { Messages, Person } from '@monster-trainer/protocol';
import type { WebSocket } from 'ws';
import { Wire } from './wire.ts';

/** How long a reservation waits for its socket, and then a socket for its first frame. */
export const ARRIVAL_SECONDS = 15;

export interface Knock {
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

export interface Reservation extends Knock {
  /** Rises with each reservation. */
  order: number;
}

export class Guest {
  readonly person: Person;
  readonly socket: WebSocket;
  readonly wire: Wire;
  /** The private view last sent, as JSON. */
  secret = 'null';
  arrived = false;

  constructor(
    readonly client: Client,
    readonly reservation: Reservation,
  ) {
    const socket = client.ref as WebSocket;
    this.socket = socket;
    this.person = reservation.person;
    const wire = new Wire(socket);
    this.wire = wire;
    const enqueueRaw = client.enqueueRaw.bind(client);
    const leave = client.leave.bind(client);
    client.raw = (data, _, done) => wire.send(data, done);
    client.leave = (code, reason) => {
      wire.flush();
      leave(code, reason);
    };
    // The welcome tells of all that happened before it, and Colyseus would queue those messages without limit.
    client.enqueueRaw = (data, options) => {
      if (this.arrived) enqueueRaw(data, options);
    };
    const patience = setTimeout(() => this.arrived || socket.terminate(), ARRIVAL_SECONDS * 1000);
    socket.once('close', () => clearTimeout(patience));
  }

  send<Type extends keyof Messages<Shapes>>(type: Type, message: Messages<Shapes>[Type]): void {
    this.client.send(type, message);
  }
}
