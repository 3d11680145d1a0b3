// What the load needs of a server, whichever it is.
import type { Child } from '../child.ts';
import type { Play, Script } from '../script.ts';
import type { LoadSocket } from './load-socket.ts';

export interface Listener {
  /** One of the table's clients has been told of a move. */
  heard(): void;
  failed(error: Error): void;
}

export interface Seated {
  /** One for each player. */
  sockets: LoadSocket[];
  /** Sends the `at`th play of the script. */
  send(play: Play, at: number): void;
  /** The game as the server would show it to a newcomer. The bare room has none. */
  shown?(): Promise<unknown>;
}

export interface Host {
  server: Child<{ port: number }>;
  scripts: Script[];
  /** Connects the players of one of `scripts`, at its first table. */
  seat(table: number, listener: Listener): Promise<Seated>;
}

export async function post<Answer>(port: number, path: string, body: object): Promise<Answer> {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Answer;
}
