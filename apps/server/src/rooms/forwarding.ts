// Passing a socket on to the process that has its room, so that it may arrive at any. Colyseus's driver says which.
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { type AddressInfo, connect, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import type { Services } from '../services.ts';
import type { SharedRedis } from './redis.ts';

/** A socket is passed on once at most: a dead process's rooms may be listed at the address that is now this one's. */
const PASSED_ON = 'x-passed-on';

const roomIdOf = ({ url = '' }: IncomingMessage): string | undefined => /\/([\w-]+)(\?|$)/.exec(url)?.[1];

function headOf({ url, headers }: IncomingMessage): string {
  const lines = Object.entries({ ...headers, [PASSED_ON]: 1 }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`;
}

export class Forwarding {
  /** Where the other processes reach this one, once it is listening. */
  address: string | undefined;
  readonly #sockets = new Set<Duplex>();

  /** Takes over from Colyseus's listener, which must be on `http` already. */
  constructor(
    http: HttpServer,
    redis: SharedRedis,
    private readonly services: Pick<Services, 'log' | 'connections'>,
  ) {
    const [toRooms] = http.listeners('upgrade');
    const { localAddress } = redis;
    http.once('listening', () => {
      const { address, port } = http.address() as AddressInfo;
      const host = ['0.0.0.0', '::'].includes(address) ? (localAddress ?? address) : address;
      this.address = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
    });
    http.removeAllListeners('upgrade').on('upgrade', async (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      socket.on('error', () => {});
      const roomId = roomIdOf(request);
      const stays = !roomId || PASSED_ON in request.headers || matchMaker.getLocalRoomById(roomId);
      const listing = stays ? null : await redis.driver.findOne({ roomId }).catch(() => null);
      if (!listing?.publicAddress) toRooms?.(request, socket, head);
      else if (services.connections.keep(request)) this.#passOn(listing.publicAddress, socket, headOf(request), head);
    });
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #passOn(address: string, socket: Duplex, request: string, head: Buffer): void {
    const [, host, port] = /^\[?(.*?)\]?:(\d+)$/.exec(address) ?? [];
    const onward = connect({ host, port: Number(port), noDelay: true });
    onward.on('error', (err: NodeJS.ErrnoException) => {
      if (err.syscall === 'connect')
        this.services.log.warn({ err, address }, 'A socket could not be passed on to its process');
      socket.destroy();
    });
    this.#sockets.add(socket);
    socket.once('close', () => {
      this.#sockets.delete(socket);
      onward.destroy();
    });
    onward.write(request, 'latin1');
    onward.write(head);
    socket.pipe(onward).pipe(socket);
  }
}
