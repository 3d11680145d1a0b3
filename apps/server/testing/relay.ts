// The network between clients and a server on loopback: one lasting address, whose connections can be made to fail.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { transcribe } from './transcript.ts';

const LOOPBACK = '127.0.0.1';

export class Line {
  #server: Socket | null = null;
  #deaf = false;
  #abandoned = false;
  readonly closed: Promise<unknown>;

  constructor(private readonly client: Socket) {
    this.closed = new Promise((resolve) => client.on('close', resolve));
    client.on('error', () => {}).on('close', () => this.#abandoned || this.#server?.end());
  }

  get isJoined(): boolean {
    return this.#server !== null;
  }

  join(port: number, heard: (bytes: Buffer) => void): void {
    const server = connect({ port, host: LOOPBACK, noDelay: true });
    this.#server = server;
    this.client.on('data', (bytes) => server.write(bytes));
    server.on('data', (bytes) => {
      heard(bytes);
      if (!this.#deaf) this.client.write(bytes);
    });
    server.on('error', () => {}).on('close', () => this.client.end());
  }

  cut(): void {
    this.client.destroy();
    this.#server?.destroy();
  }

  /** The server still hears the client, but its answers are lost. */
  deafen(): void {
    this.#deaf = true;
  }

  /** The client sees its socket close, and the server notices nothing. */
  abandon(): void {
    this.#abandoned = true;
    this.deafen();
    this.client.destroy();
  }
}

export class Relay {
  readonly lines = new Set<Line>();
  /** Told of everything that the server sends, with what is deflated inflated. */
  heard: (bytes: Buffer) => void = () => {};
  #target: number | null = null;

  readonly #listener = createServer({ noDelay: true }, (client) => {
    const line = new Line(client);
    this.lines.add(line);
    client.on('close', () => this.lines.delete(line));
    this.#join(line);
  });

  static async open(): Promise<Relay> {
    const relay = new Relay();
    await once(relay.#listener.listen(0, LOOPBACK), 'listening');
    return relay;
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.#listener.address() as AddressInfo).port}/`;
  }

  /** While it leads nowhere, new connections wait. */
  leadTo(port: number | null): void {
    this.#target = port;
    for (const line of this.lines) this.#join(line);
  }

  cut(): void {
    for (const line of this.lines) line.cut();
  }

  close(): void {
    this.cut();
    this.#listener.close();
  }

  #join(line: Line): void {
    if (this.#target !== null && !line.isJoined)
      line.join(
        this.#target,
        transcribe((bytes) => this.heard(bytes)),
      );
  }
}
