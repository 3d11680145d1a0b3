// boardgame.io as a host. Clients speak Socket.IO over a WebSocket from the start, which spares it long polling.

import { join } from 'node:path';
import { matchOf, playAction } from '../peer/game.ts';
import type { PeerSettings } from '../programs/boardgameio.ts';
import type { Programs } from '../programs.ts';
import { type Script, tableAt } from '../script.ts';
import { type Host, type Listener, post } from './host.ts';
import { LoadSocket, startsWith } from './load-socket.ts';

const [OPEN, PING, PONG] = ['0', '2', '3'];

interface Address {
  port: number;
  ruleset: string;
  /** The name of the event that tells of a move. */
  update: string;
}

const eventStart = (ruleset: string): string => `42/${ruleset},`;
const packetOf = (ruleset: string, ...parts: unknown[]): string => eventStart(ruleset) + JSON.stringify(parts);

/** Resolves with the socket and the match's state, once it has been sent. `as` is a player's id and credentials. */
function sync({ port, ruleset, update }: Address, matchID: string, as: (string | null)[], listener: Listener) {
  const [event, connect] = [eventStart(ruleset), `40/${ruleset},`];
  const moved = Buffer.from(`${event}["${update}"`);
  return new Promise<{ socket: LoadSocket; shown: unknown }>((resolve, reject) => {
    const read = (message: Buffer) => {
      if (startsWith(message, moved)) return listener.heard();
      const text = message.toString();
      if (text === PING) socket.send(PONG);
      else if (text.startsWith(OPEN)) socket.send(connect);
      else if (text.startsWith(connect)) socket.send(packetOf(ruleset, 'sync', matchID, ...as));
      else if (text.startsWith(`${event}["sync"`))
        resolve({ socket, shown: JSON.parse(text.slice(event.length))[2].state.G });
    };
    const socket = new LoadSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, read, (error) => {
      reject(error);
      listener.failed(error);
    });
  });
}

export async function hostBoardgameio(
  programs: Programs,
  scripts: Script[],
  { deltaState = false, durable = false } = {},
): Promise<Host> {
  const { ruleset, seating } = tableAt(scripts[0] as Script, 0);
  const file = durable ? join(programs.newFolder(), 'matches.sqlite') : undefined;
  const server = await programs.start<{ port: number }>('boardgameio', {
    ruleset,
    deltaState,
    file,
  } satisfies PeerSettings);
  const { port } = server.ready;
  const address = { port, ruleset, update: deltaState ? 'patch' : 'update' };
  return {
    server,
    scripts,
    async seat(table, listener) {
      const setupData = matchOf(tableAt(scripts[table] as Script, 0));
      const created = { numPlayers: seating.length, setupData };
      const { matchID } = await post<{ matchID: string }>(port, `games/${ruleset}/create`, created);
      const credentials: string[] = [];
      const sockets: LoadSocket[] = [];
      for (let player = 0; player < seating.length; player++) {
        const who = { playerID: `${player}`, playerName: `Player ${player + 1}` };
        const joined = await post<{ playerCredentials: string }>(port, `games/${ruleset}/${matchID}/join`, who);
        credentials.push(joined.playerCredentials);
        sockets.push((await sync(address, matchID, [who.playerID, joined.playerCredentials], listener)).socket);
      }
      return {
        sockets,
        send: ({ player, command }, at) =>
          sockets[player]?.send(
            packetOf(ruleset, 'update', playAction(player, command, credentials[player]), at, matchID, `${player}`),
          ),
        async shown() {
          const { socket, shown } = await sync(address, matchID, [null, null], listener);
          socket.close();
          return shown;
        },
      };
    },
  };
}
