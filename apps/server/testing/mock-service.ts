// A stand-in for a chat or push service, on loopback. It keeps what it is sent, and answers as it is told to.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** `hangUp` takes the request, and then cuts the connection. */
type Answer = { status: number; headers?: Record<string, string> } | 'hangUp';

export class MockService {
  readonly received: { path: string; headers: IncomingHttpHeaders; body: Buffer }[] = [];
  /** For the next requests. After them, it answers 204. */
  readonly answers: Answer[] = [];
  readonly #server = createServer(async (request, response) => {
    this.received.push({ path: request.url ?? '', headers: request.headers, body: await buffer(request) });
    const answer = this.answers.shift() ?? { status: 204 };
    if (answer === 'hangUp') request.socket.destroy();
    else response.writeHead(answer.status, answer.headers).end();
  });

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The webhook messages so far. */
  get messages(): string[] {
    return this.received.map(({ body }) => JSON.parse(body.toString()).content);
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }
}
