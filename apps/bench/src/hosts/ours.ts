// Our server as a host. The games are put in its database beforehand, which is how their dice come to be known.
import { join } from 'node:path';
import { Protocol } from '@colyseus/core';
import { Connection, newToken } from '@monster-trainer/client/core';
import { CODE_ALPHABET, CODE_LENGTH } from '@monster-trainer/protocol/table';
import { closeSqlite, DATABASE_FILE, openSqlite } from '../../../server/src/store/database.ts';
import { Formats } from '../../../server/src/store/format.ts';
import type { Commit } from '../../../server/src/store/records.ts';
import { gameOf } from '../../../server/src/store/saves.ts';
import { Store } from '../../../server/src/store/store.ts';
import type { Programs } from '../programs.ts';
import { type Script, tableAt } from '../script.ts';
import { firstCommitOf, REGISTRY } from '../table-recorder.ts';
import type { Host } from './host.ts';
import { joinOurs } from './join.ts';
import { headerOf } from './load-socket.ts';

const REQUEST = headerOf(Protocol.ROOM_DATA_BYTES, 'request');
const COMMITS_AT_ONCE = 500;

/** The `n`th game code. They are scattered, as real ones are. */
export function codeOf(n: number): string {
  const base = CODE_ALPHABET.length;
  const scattered = (n * 1_000_003) % base ** CODE_LENGTH;
  return Array.from({ length: CODE_LENGTH }, (_, at) => CODE_ALPHABET[Math.floor(scattered / base ** at) % base]).join(
    '',
  );
}

/** Returns a new data folder that holds these moves. */
export async function folderOf(programs: Programs, commits: Iterable<Commit>): Promise<string> {
  const folder = programs.newFolder();
  const db = await openSqlite(join(folder, DATABASE_FILE));
  const store = new Store(db, new Formats(REGISTRY));
  const batch: Commit[] = [];
  for (const commit of commits) if (batch.push(commit) === COMMITS_AT_ONCE) await store.commit(batch.splice(0));
  await store.commit(batch);
  await closeSqlite(db);
  return folder;
}

/** Hosts games that `dataDir` holds already, the `n`th under `codeOf(n)`. */
export async function hostFolder(programs: Programs, dataDir: string, scripts: Script[]): Promise<Host> {
  const server = await programs.start<{ port: number }>('ours', { dataDir });
  const { port } = server.ready;
  return {
    server,
    scripts,
    async seat(table, listener) {
      const code = codeOf(table);
      const script = scripts[table] as Script;
      const sockets = await Promise.all(script.tokens.map((token) => joinOurs(port, code, token, listener)));
      const suffix = newToken().slice(0, 10);
      return {
        sockets,
        send({ player, decision, command }, at) {
          // As long as the ids that the client package makes, and as scattered.
          const id = (Math.imul(at + 1, 0x9e3779b1) >>> 8).toString(16).padStart(6, '0') + suffix;
          const message = JSON.stringify({ id, request: { type: 'play', decision, command } });
          sockets[player]?.send(Buffer.concat([REQUEST, Buffer.from(message)]));
        },
        async shown() {
          const { mirror } = gameOf(REGISTRY, tableAt(script, 0));
          const spectator = new Connection(`http://127.0.0.1:${port}/`, code, { token: newToken() }, mirror);
          return (await spectator.until().finally(() => spectator.leave())).table.game;
        },
      };
    },
  };
}

/** Returns a new data folder that holds these games at their starts. */
export const folderFor = (programs: Programs, scripts: Script[]): Promise<string> =>
  folderOf(
    programs,
    scripts.map((script, at) => firstCommitOf(tableAt(script, 0), codeOf(at))),
  );

export const hostOurs = async (programs: Programs, scripts: Script[]): Promise<Host> =>
  hostFolder(programs, await folderFor(programs, scripts), scripts);
