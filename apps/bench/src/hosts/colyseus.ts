// The bare Colyseus room as a host. It is sent the same commands, and plays none of them.
import { Protocol } from '@colyseus/core';
import type { Programs } from '../programs.ts';
import type { Script } from '../script.ts';
import { type Host, post } from './host.ts';
import { headerOf, joinRoom, type Reservation } from './load-socket.ts';

const REQUEST = headerOf(Protocol.ROOM_DATA_BYTES, 'request');

export async function hostColyseus(programs: Programs, scripts: Script[]): Promise<Host> {
  const server = await programs.start<{ port: number }>('colyseus', {});
  const { port } = server.ready;
  return {
    server,
    scripts,
    async seat(table, { heard, failed }) {
      const read = (message: Buffer) => message[0] === Protocol.ROOM_STATE_PATCH && heard();
      const first = await post<Reservation>(port, 'matchmake/create/bare', {});
      const reserve = (player: number) =>
        player === 0 ? first : post<Reservation>(port, `matchmake/joinById/${first.room.roomId}`, {});
      const sockets = await Promise.all(
        (scripts[table] as Script).tokens.map(async (_, player) => joinRoom(port, await reserve(player), read, failed)),
      );
      return {
        sockets,
        send: ({ player, command }) =>
          sockets[player]?.send(Buffer.concat([REQUEST, Buffer.from(JSON.stringify(command))])),
      };
    },
  };
}
