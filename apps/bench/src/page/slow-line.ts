// A slow network between a browser and a server on loopback. All its connections share the bandwidth.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOPBACK = '127.0.0.1';
/** Connections take turns on the line in pieces of this size, so that a large file does not hold up a small one. */
const PIECE_BYTES = 4096;

/** Lighthouse's "slow 4G". */
export const SLOW_4G = { downBitsPerSecond: 1.6e6, upBitsPerSecond: 750e3, roundTripMs: 150 };

class Direction {
  #freeAt = 0;

  constructor(private readonly bitsPerSecond: number) {}

  /** When a piece that is ready at `at` will have been sent. */
  book(bytes: number, at: number): number {
    this.#freeAt = Math.max(this.#freeAt, at) + (bytes * 8000) / this.bitsPerSecond;
    return this.#freeAt;
  }
}

const reach = (time: number) => sleep(Math.max(0, time - performance.now()));

export class SlowLine {
  roundTripMs = SLOW_4G.roundTripMs;
  readonly #down = new Direction(SLOW_4G.downBitsPerSecond);
  readonly #up = new Direction(SLOW_4G.upBitsPerSecond);
  readonly #sockets = new Set<Socket>();
  readonly #listener = createServer({ noDelay: true }, (client) => this.#join(client));

  private constructor(private readonly port: number) {}

  static async open(port: number): Promise<SlowLine> {
    const line = new SlowLine(port);
    await once(line.#listener.listen(0, LOOPBACK), 'listening');
    return line;
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.#listener.address() as AddressInfo).port}/`;
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
    this.#listener.close();
  }

  #join(client: Socket): void {
    const server = connect({ port: this.port, host: LOOPBACK, noDelay: true });
    // TCP's handshake takes a round trip before the first byte can leave.
    this.#carry(client, server, this.#up, sleep(this.roundTripMs));
    this.#carry(server, client, this.#down, Promise.resolve());
  }

  #carry(from: Socket, to: Socket, direction: Direction, opened: Promise<unknown>): void {
    let [sent, delivered] = [opened, opened];
    const send = async (bytes: Buffer) => {
      let at = performance.now();
      for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
        const piece = bytes.subarray(start, start + PIECE_BYTES);
        at = direction.book(piece.length, at);
        const arrival = at + this.roundTripMs / 2;
        delivered = delivered.then(() => reach(arrival)).then(() => to.write(piece));
        await reach(at);
      }
    };
    this.#sockets.add(from);
    from.on('data', (bytes) => {
      sent = sent.then(() => send(bytes));
    });
    from.on('error', () => {});
    from.on('close', () => {
      this.#sockets.delete(from);
      void sent.then(() => delivered).then(() => to.end());
    });
  }
}
