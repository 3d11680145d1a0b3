// boardgame.io as a host. Clients speak Socket.IO over a WebSocket from the start, which spares it long polling.
import { PLAYERS, type Script, tableAt } from '../games.ts';
import { matchOf, PEER_GAME, playAction } from '../peer-game.ts';
import type { Programs } from '../programs.ts';
import { type Host, type Listener, post } from './host.ts';
import { Line, startsWith } from './line.ts';

const EVENT = `42/${PEER_GAME},`;
const CONNECT = `40/${PEER_GAME},`;
const [OPEN, PING, PONG] = ['0', '2', '3'];

const packetOf = (...parts: unknown[]): string => EVENT + JSON.stringify(parts);

/** Resolves with the line and the match's state, once it has been sent. `as` is a player's id and credentials. */
function sync(port: number, matchID: string, as: (string | null)[], update: string, listener: Listener) {
  const moved = Buffer.from(`${EVENT}["${update}"`);
  return new Promise<{ line: Line; shown: unknown }>((resolve, reject) => {
    const read = (message: Buffer) => {
      if (startsWith(message, moved)) return listener.heard();
      const text = message.toString();
      if (text === PING) line.send(PONG);
      else if (text.startsWith(OPEN)) line.send(CONNECT);
      else if (text.startsWith(CONNECT)) line.send(packetOf('sync', matchID, ...as, PLAYERS));
      else if (text.startsWith(`${EVENT}["sync"`))
        resolve({ line, shown: JSON.parse(text.slice(EVENT.length))[2].state.G });
    };
    const line = new Line(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, read, (error) => {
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
      const lines: Line[] = [];
      for (let player = 0; player < PLAYERS; player++) {
        const who = { playerID: `${player}`, playerName: `Trainer ${player + 1}` };
        const joined = await post<{ playerCredentials: string }>(port, `games/${PEER_GAME}/${matchID}/join`, who);
        credentials.push(joined.playerCredentials);
        lines.push((await sync(port, matchID, [who.playerID, joined.playerCredentials], update, listener)).line);
      }
      return {
        lines,
        send: ({ player, command }, at) =>
          lines[player]?.send(
            packetOf('update', playAction(player, command, credentials[player]), at, matchID, `${player}`),
          ),
        async shown() {
          const { line, shown } = await sync(port, matchID, [null, null], update, listener);
          line.close();
          return shown;
        },
      };
    },
  };
}
