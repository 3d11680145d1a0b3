// Joining a table of our server with a load client. It imports nothing of the server, so it costs a program little.
import { Protocol } from '@colyseus/core';
import { type Listener, post } from './host.ts';
import { headerOf, joinRoom, type LoadSocket, type Reservation, startsWith } from './load-socket.ts';

const MOVED = headerOf(Protocol.ROOM_DATA_BYTES, 'moved');
const ANSWER = headerOf(Protocol.ROOM_DATA, 'answer');

export async function joinOurs(port: number, code: string, token: string, listener: Listener): Promise<LoadSocket> {
  const read = (message: Buffer) => {
    if (startsWith(message, MOVED)) listener.heard();
    else if (startsWith(message, ANSWER) && message.includes('refusal'))
      listener.failed(new Error(`A move was refused: ${message.toString('latin1').replace(/\W+/g, ' ')}`));
  };
  return joinRoom(port, await post<Reservation>(port, `api/games/${code}/join`, { token }), read, listener.failed);
}
