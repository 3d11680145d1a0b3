// A load client's socket. It looks at the first bytes of a message and decodes nothing, so that it costs little.
import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';

export class LoadSocket {
  readonly #socket: WebSocket;
  #tcp: Socket | undefined;

  constructor(url: string, read: (message: Buffer) => void, failed: (error: Error) => void) {
    this.#socket = new WebSocket(url, { skipUTF8Validation: true })
      .on('upgrade', (response) => {
        this.#tcp = response.socket;
      })
      .on('message', read)
      .on('error', failed)
      .on('close', (code) => failed(new Error(`A socket closed with code ${code}`)));
  }

  /** Everything that the server has sent, WebSocket framing included. */
  get bytesRead(): number {
    return this.#tcp?.bytesRead ?? 0;
  }

  send(message: Buffer | string): void {
    this.#socket.send(message);
  }

  close(): void {
    this.#socket.removeAllListeners('close').terminate();
  }
}

export const startsWith = (message: Buffer, start: Buffer): boolean =>
  message.length >= start.length && start.compare(message, 0, start.length) === 0;

export interface Reservation {
  sessionId: string;
  room: { roomId: string; processId: string };
}

/** The first bytes of a Colyseus message of this type. */
export const headerOf = (code: number, type: string): Buffer =>
  Buffer.from([code, 0xa0 | type.length, ...Buffer.from(type)]);

/** Takes up a Colyseus reservation, and resolves once the whole state has come. */
export function joinRoom(
  port: number,
  { room, sessionId }: Reservation,
  read: (message: Buffer) => void,
  failed: (error: Error) => void,
): Promise<LoadSocket> {
  return new Promise((resolve, reject) => {
    const socket = new LoadSocket(
      `ws://127.0.0.1:${port}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
      (message) => {
        if (message[0] === Protocol.JOIN_ROOM) socket.send(Buffer.of(Protocol.JOIN_ROOM));
        else if (message[0] === Protocol.ROOM_STATE) resolve(socket);
        else read(message);
      },
      (error) => {
        reject(error);
        failed(error);
      },
    );
  });
}
