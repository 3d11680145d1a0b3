// boardgame.io's server, with its default transport and its default storage, which is memory.
import type { AddressInfo } from 'node:net';
import { answer } from '../../../child.ts';
import { peerGame, requirePeer } from '../peer-game.ts';

const { Server }: typeof import('boardgame.io/server') = requirePeer('boardgame.io/server');

await answer(async ({ deltaState }: { deltaState: boolean }) => {
  // It has no setting for the address, but hands `port` to `listen` as it is.
  const port = { host: '127.0.0.1', port: 0 } as unknown as number;
  const { appServer } = await Server({ games: [peerGame(deltaState)], origins: false }).run({ port });
  return { port: (appServer.address() as AddressInfo).port };
});
