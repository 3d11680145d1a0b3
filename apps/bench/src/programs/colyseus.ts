// The ceiling: a Colyseus room that counts the commands it gets and patches the count. It has no rules and no storage.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { answer } from '../child.ts';

const Count = schema({ moves: 'number' });

class BareRoom extends Room {
  override onCreate(): void {
    const count = new Count();
    count.moves = 0;
    this.state = count;
    this.setPatchRate(0);
    this.onMessage('request', () => {
      count.moves++;
      this.broadcastPatch();
    });
  }
}

await answer(async () => {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define('bare', BareRoom);
  await server.listen(0, '127.0.0.1');
  return { port: (http.address() as AddressInfo).port };
});
