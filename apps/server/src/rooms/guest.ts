// One socket in a room: who it is, and the guards on what goes down it.
import type { Client } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import type { Messages, Person } from '@monster-trainer/protocol';
import type { WebSocket } from 'ws';

/** A reader this far behind is dropped. It rejoins to the present, which is cheaper than catching up. */
export const MOST_BUFFERED_BYTES = 1024 * 1024;

export interface Knock {
  person: Person;
  name: string;
}

export class Guest {
  readonly person: Person;
  name: string;
  /** The private view last sent, as JSON. */
  secret = 'null';

  constructor(
    readonly client: Client,
    { person, name }: Knock,
  ) {
    this.person = person;
    this.name = name;
    const socket = client.ref as WebSocket;
    const raw = client.raw.bind(client);
    client.raw = (data, options, done) => {
      if (socket.bufferedAmount > MOST_BUFFERED_BYTES) socket.terminate();
      // Colyseus hands over a slice of the buffer that it encodes the next patch into, so a slow socket needs a copy.
      else raw(Buffer.from(data), options, done);
    };
  }

  send<Type extends keyof Messages<Shapes>>(type: Type, message: Messages<Shapes>[Type]): void {
    this.client.send(type, message);
  }
}
