// The bare Colyseus room as a host. It is sent the same commands, and plays none of them.
import { Protocol } from '@colyseus/core';
import { PLAYERS, type Script } from '../games.ts';
import type { Programs } from '../programs.ts';
import { type Host, post } from './host.ts';
import { headerOf, joinRoom, type Reservation } from './line.ts';

const REQUEST = headerOf(Protocol.ROOM_DATA_BYTES, 'request');

export async function hostColyseus(programs: Programs, scripts: Script[]): Promise<Host> {
  const server = await programs.start<{ port: number }>('colyseus', {});
  const { port } = server.ready;
  return {
    server,
    scripts,
    async seat(_, { heard, failed }) {
      const read = (message: Buffer) => message[0] === Protocol.ROOM_STATE_PATCH && heard();
      const first = await post<Reservation>(port, 'matchmake/create/bare', {});
      const reserve = (player: number) =>
        player === 0 ? first : post<Reservation>(port, `matchmake/joinById/${first.room.roomId}`, {});
      const lines = await Promise.all(
        Array.from({ length: PLAYERS }, async (_, player) => joinRoom(port, await reserve(player), read, failed)),
      );
      return {
        lines,
        send: ({ player, command }) =>
          lines[player]?.send(Buffer.concat([REQUEST, Buffer.from(JSON.stringify(command))])),
      };
    },
  };
}
