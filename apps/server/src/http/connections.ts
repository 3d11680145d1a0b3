// The cap on open connections, for each address and in all. At the cap, a newcomer takes the place of the connection
// that has gone longest without a request, so that idle ones shut nobody out. A socket at a table is never dropped.
import type { Server as HttpServer, IncomingMessage, RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import type { HttpError } from '@monster-trainer/protocol/table';
import { hasReservation } from '../rooms/reserved.ts';
import type { Settings } from '../settings.ts';
import type { ClientAddresses } from './client-addresses.ts';
import { networkOf } from './network.ts';

/** Spectators are turned away once sockets at tables fill this much of a cap. The rest is for players and for pages. */
const FOR_SPECTATORS = 0.75;
/** How long a refused connection has to read why. */
const LINGER_MS = 1000;

function refusal(status: string, error: HttpError['error']): string {
  const body = JSON.stringify({ error } satisfies HttpError);
  const head = ['Connection: close', 'Content-Type: application/json', `Content-Length: ${body.length}`];
  return `HTTP/1.1 ${status}\r\n${head.join('\r\n')}\r\n\r\n${body}`;
}

const ADDRESS_FULL = refusal('429 Too Many Requests', {
  code: 'tooManyRequests',
  message: 'Too many connections are open from your network. Close some pages and try again.',
});
const SERVER_FULL = refusal('503 Service Unavailable', {
  code: 'unavailable',
  message: 'The server is full. Try again in a while.',
});

class Pool {
  readonly atTables = new Set<Socket>();
  /** In the order of their latest requests. */
  readonly others = new Set<Socket>();

  get size(): number {
    return this.atTables.size + this.others.size;
  }
}

export class Connections {
  readonly #all = new Pool();
  readonly #pools = new Map<string, Pool>();
  /** Null for a proxy's connection that names no visitor. Everyone may be behind it, so it counts only in all. */
  readonly #networks = new Map<Socket, string | null>();

  constructor(
    private readonly settings: Pick<Settings, 'CONNECTIONS' | 'CONNECTIONS_PER_ADDRESS'>,
    readonly clientAddresses: ClientAddresses,
  ) {}

  get count(): number {
    return this.#all.size;
  }

  /** Call it once every other listener for upgrades is in place. `answer` gets the requests that are let in. */
  guard(http: HttpServer, answer: RequestListener): void {
    http
      .on('connection', (socket: Socket) => {
        const peer = socket.remoteAddress ?? '';
        socket.once('close', () => this.#forget(socket));
        this.#admit(socket, this.clientAddresses.trusts(peer, 0) ? null : networkOf(peer), 'others');
      })
      .on('request', (request, response) => {
        if (this.#readmit(request, 'others')) answer(request, response);
      })
      .prependListener('upgrade', (request) => {
        this.#readmit(request, hasReservation(request) ? 'atTables' : 'others');
      });
  }

  /** Counts a socket as at a table, which is in another process. False if it has closed or been refused. */
  keep(request: IncomingMessage): boolean {
    return !request.socket.destroyed && this.#readmit(request, 'atTables');
  }

  /** For the stop. Node forgets a socket once it asks for an upgrade, even if nobody is left to take it. */
  dropOthers(): void {
    for (const socket of this.#all.others) socket.destroy();
  }

  /** A sentence, if there is no room for another spectator from this address. */
  whyNoSpectator(network: string): string | null {
    const { CONNECTIONS, CONNECTIONS_PER_ADDRESS } = this.settings;
    if ((this.#pools.get(network)?.atTables.size ?? 0) >= CONNECTIONS_PER_ADDRESS * FOR_SPECTATORS)
      return 'Too many games are open from your network. Close some and try again.';
    const full = this.#all.atTables.size >= CONNECTIONS * FOR_SPECTATORS;
    return full ? 'The server has room only for those who are playing already. Try again in a while.' : null;
  }

  /** A proxy uses one connection for one visitor after another, so each request says anew whose it is. */
  #readmit(request: IncomingMessage, kind: 'atTables' | 'others'): boolean {
    const { socket } = request;
    if (!this.#forget(socket)) return false;
    const address = this.clientAddresses.addressOf(request);
    const unnamed = address === socket.remoteAddress && this.clientAddresses.trusts(address, 0);
    return this.#admit(socket, unnamed ? null : networkOf(address), kind);
  }

  #admit(socket: Socket, network: string | null, kind: 'atTables' | 'others'): boolean {
    const own = (network !== null && this.#pools.get(network)) || new Pool();
    const refused =
      (!this.#makeRoom(own, this.settings.CONNECTIONS_PER_ADDRESS) && ADDRESS_FULL) ||
      (!this.#makeRoom(this.#all, this.settings.CONNECTIONS) && SERVER_FULL);
    if (refused) {
      socket.end(refused);
      setTimeout(() => socket.destroy(), LINGER_MS).unref();
      return false;
    }
    this.#networks.set(socket, network);
    if (network !== null) this.#pools.set(network, own);
    for (const pool of [own, this.#all]) pool[kind].add(socket);
    return true;
  }

  #makeRoom(pool: Pool, cap: number): boolean {
    if (pool.size < cap) return true;
    const [idlest] = pool.others;
    if (!idlest) return false;
    this.#forget(idlest);
    idlest.destroy();
    return true;
  }

  /** False if it had been refused or dropped. */
  #forget(socket: Socket): boolean {
    const network = this.#networks.get(socket);
    const own = typeof network === 'string' ? this.#pools.get(network) : undefined;
    for (const pool of [own, this.#all]) if (!pool?.others.delete(socket)) pool?.atTables.delete(socket);
    if (typeof network === 'string' && own?.size === 0) this.#pools.delete(network);
    return this.#networks.delete(socket);
  }
}
