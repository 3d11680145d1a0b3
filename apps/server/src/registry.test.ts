import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Connection, createGame, fetchReplay, newToken } from '@monster-trainer/client';
import { sealedBids } from '@monster-trainer/engine/auction';
import { auctionRoom } from '@monster-trainer/protocol/auction';
import { openReplay, verifyDice } from '@monster-trainer/protocol/table';
import { expect, onTestFinished, test } from 'vitest';
import { bundleServer, startChild, TEST_GAMES } from '../testing/child.ts';
import { GAMES } from './games.ts';
import { loadRegistry } from './registry.ts';

async function bundled(games) {
  const bundle = await bundleServer({ games });
  onTestFinished(bundle.remove);
  const folder = dirname(bundle.file);
  return {
    ...bundle,
    files: new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])),
  };
}

test('a game that is added to the list is hosted, with its bots’ threads and its replays', async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
  const server = await startChild(await bundled(TEST_GAMES), { DATA_DIR });
  onTestFinished(() => server.kill('SIGKILL').then(() => rmSync(DATA_DIR, { recursive: true })));
  const url = `http://127.0.0.1:${server.port}/`;
  const token = newToken();
  const { code } = await createGame(url, { token, ruleset: 'sealed-bids', settings: { botSpeed: 'instant' } });
  const ada = new Connection(url, code, { token }, auctionRoom);
  onTestFinished(() => ada.leave());
  await ada.until();
  await ada.sit('Ada');
  await ada.send({ type: 'addBot' });
  await ada.send({ type: 'start' });
  await ada.until(({ table }) => table.game?.sealed.s2);
  await ada.play({ type: 'bid', amount: 3 });
  await ada.until(({ table }) => table.phase === 'over');
  expect(verifyDice(openReplay(await fetchReplay(url, code), auctionRoom), sealedBids)).toMatchObject({ is: 'fair' });
  // A bot whose thread fails is replaced by a random one, which only the log shows.
  expect(server.logged().filter(({ msg }) => msg === 'A bot failed')).toEqual([]);
});

test('the shipped bundle leaves the test game out, and a bot’s thread does not import the server', async () => {
  const { files } = await bundled();
  expect([...files].filter(([, text]) => text.includes('sealed-bids')).map(([name]) => name)).toEqual([]);
  const loaded = new Set(['bot-thread.js']);
  for (const name of loaded)
    for (const [, imported] of files.get(name).matchAll(/^import .*"\.\/(.+)";$/gm)) loaded.add(imported);
  expect(loaded.size).toBeGreaterThan(1);
  expect([...loaded].map((name) => files.get(name)).join('').length).toBeLessThan(10_000);
});

test('a game that is listed under another’s id is refused', async () => {
  await expect(loadRegistry({ chess: GAMES['ichi-plains'] })).rejects.toThrow('listed as chess');
});
