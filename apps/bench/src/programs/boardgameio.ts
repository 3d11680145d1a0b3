// boardgame.io's server, with its default transport. Its default storage is memory.
import type { AddressInfo } from 'node:net';
import { loadRegistry } from '../../../server/src/registry.ts';
import { answer } from '../child.ts';
import { peerGame, requirePeer } from '../peer/game.ts';
import { DurableStorage } from '../peer/storage.ts';

const { Server }: typeof import('boardgame.io/server') = requirePeer('boardgame.io/server');

export interface PeerSettings {
  ruleset: string;
  deltaState: boolean;
  /** The SQLite file to store each move in. */
  file?: string;
}

let db: DurableStorage | undefined;

await answer(
  async ({ ruleset, deltaState, file }: PeerSettings) => {
    const game = (await loadRegistry()).get(ruleset);
    if (!game) throw new Error(`There is no game ${ruleset}`);
    if (file) db = new DurableStorage(file);
    // It has no setting for the address, but hands `port` to `listen` as it is.
    const port = { host: '127.0.0.1', port: 0 } as unknown as number;
    const server = Server({ games: [peerGame(game.ruleset, deltaState)], db, origins: false });
    const { appServer } = await server.run({ port });
    return { port: (appServer.address() as AddressInfo).port };
  },
  async () => ({ stored: await db?.stored() }),
);
