// boardgame.io as a host. Clients speak Socket.IO over a WebSocket from the start, which spares it long polling.

import { type Host, type Listener, post } from '../../hosts/host.ts';
import { LoadSocket, startsWith } from '../../hosts/load-socket.ts';
import type { Programs } from '../../programs.ts';
import { type Script, tableAt } from '../../script.ts';
import { matchOf, PEER_GAME, playAction } from './peer-game.ts';
import { PLAYERS } from './play-game.ts';

const EVENT = `42/${PEER_GAME},`;
const CONNECT = `40/${PEER_GAME},`;
const [OPEN, PING, PONG] = ['0', '2', '3'];

const packetOf = (...parts: unknown[]): string => EVENT + JSON.stringify(parts);

/** Resolves with the socket and the match's state, once it has been sent. `as` is a player's id and credentials. */
function sync(port: number, matchID: string, as: (string | null)[], update: string, listener: Listener) {
  const moved = Buffer.from(`${EVENT}["${update}"`);
  return new Promise<{ socket: LoadSocket; shown: unknown }>((resolve, reject) => {
    const read = (message: Buffer) => {
      if (startsWith(message, moved)) return listener.heard();
      const text = message.toString();
      if (text === PING) socket.send(PONG);
      else if (text.startsWith(OPEN)) socket.send(CONNECT);
      else if (text.startsWith(CONNECT)) socket.send(packetOf('sync', matchID, ...as, PLAYERS));
      else if (text.startsWith(`${EVENT}["sync"`))
        resolve({ socket, shown: JSON.parse(text.slice(EVENT.length))[2].state.G });
    };
    const socket = new LoadSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, read, (error) => {
      reject(error);
      listener.failed(error);
    });
  });
}

export async function hostBoardgameio(programs: Programs, scripts: Script[], deltaState = false): Promise<Host> {
  const server = await programs.start<{ port: number }>('boardgameio', { deltaState });
  const { port } = server.ready;
  const update = deltaState ? 'patch' : 'update';
  return {
    server,
    scripts,
    async seat(table, listener) {
      const setupData = matchOf(tableAt(scripts[table] as Script, 0));
      const created = { numPlayers: PLAYERS, setupData };
      const { matchID } = await post<{ matchID: string }>(port, `games/${PEER_GAME}/create`, created);
      const credentials: string[] = [];
      const sockets: LoadSocket[] = [];
      for (let player = 0; player < PLAYERS; player++) {
        const who = { playerID: `${player}`, playerName: `Player ${player + 1}` };
        const joined = await post<{ playerCredentials: string }>(port, `games/${PEER_GAME}/${matchID}/join`, who);
        credentials.push(joined.playerCredentials);
        sockets.push((await sync(port, matchID, [who.playerID, joined.playerCredentials], update, listener)).socket);
      }
      return {
        sockets,
        send: ({ player, command }, at) =>
          sockets[player]?.send(
            packetOf('update', playAction(player, command, credentials[player]), at, matchID, `${player}`),
          ),
        async shown() {
          const { socket, shown } = await sync(port, matchID, [null, null], update, listener);
          socket.close();
          return shown;
        },
      };
    },
  };
}
