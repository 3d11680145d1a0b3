import { createGame, myGames, newToken, publicGames } from '@monster-trainer/client';
import { commitmentOf } from '@monster-trainer/engine/core';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { playOn, SHORT_GAME, TestSite } from '../../testing/site.ts';

const site = new TestSite();
beforeAll(() => site.start());
afterEach(() => vi.restoreAllMocks().unstubAllGlobals());
afterAll(() => site.close());

/** A route that records every byte sent down it: frames, headers, and bodies once they are decompressed. */
async function tapped() {
  const route = await site.route();
  const chunks = [];
  route.heard = (bytes) => chunks.push(bytes);
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', async (url, init) => {
    const response = await fetch(url, init);
    if (String(url).startsWith(route.url)) chunks.push(Buffer.from(await response.clone().arrayBuffer()));
    return response;
  });
  return { url: route.url, recorded: () => Buffer.concat(chunks) };
}

async function browse(url, { code, snapshot: { person } }) {
  await Promise.all([publicGames(url), myGames(url, [{ code, person }])]);
  return (await fetch(`${url}api/games/${code}/replay`)).json();
}

const holds = (bytes, hex) => bytes.includes(hex) || bytes.includes(Buffer.from(hex, 'hex'));

test('no frame or response of a whole game holds a token or a ticket, nor the dice secret before the end', async () => {
  const { url, recorded } = await tapped();
  const [host, lost, friend, watcher, ticket] = Array.from({ length: 5 }, newToken);
  const { code } = await createGame(url, { token: host, options: SHORT_GAME, settings: { listed: true } });
  const { store } = site.running;
  const { secret } = (await store.load(code)).table;
  const [ada, bo, di] = await Promise.all([host, lost, watcher].map((token) => site.connect(code, token, '', url)));
  await ada.sit('Ada');
  await bo.sit('Bo');
  await ada.send({ type: 'start' });
  bo.leave();
  await ada.until(({ presence }) => Object.keys(presence.people).length === 2);
  await ada.send({ type: 'reissue', seat: 's2', ticketHash: commitmentOf(ticket) });
  const again = await site.connect(code, friend, '', url);
  await again.send({ type: 'claim', ticket });
  await again.send({ type: 'chat', text: 'Back again' });

  // The last move is held back while everything that can be asked for is asked for.
  let beforeTheEnd = Buffer.alloc(0);
  const commit = store.commit.bind(store);
  vi.spyOn(store, 'commit').mockImplementation(async (commits) => {
    if (commits[0].table.phase === 'over') {
      await browse(url, await site.connect(code, newToken(), '', url));
      beforeTheEnd = recorded();
    }
    return commit(commits);
  });
  await Promise.all([playOn(ada), playOn(again)]);
  await di.until(({ table }) => table.phase === 'over');
  await browse(url, ada);

  expect([commitmentOf(secret), 'monster-trainer-replay'].map((text) => beforeTheEnd.includes(text))).toEqual([
    true,
    true,
  ]);
  expect([holds(beforeTheEnd, secret), holds(recorded(), secret)]).toEqual([false, true]);
  expect([host, lost, friend, watcher, ticket].filter((hex) => holds(recorded(), hex))).toEqual([]);
});

test("no frame or response holds another seat's secret", async () => {
  const BID = 987_654;
  const players = await site.auction(['Ada', 'Bo', 'Cy'], { settings: { listed: true } });
  const taps = [await tapped(), await tapped(), await tapped()];
  const tokens = [players[0].token, players[1].token, newToken()];
  const arrive = () => Promise.all(tokens.map((token, n) => site.connectAuction(players[0].code, token, taps[n].url)));

  const [ada] = await arrive();
  await ada.play({ type: 'bid', amount: BID });
  const [, bo] = await arrive();
  const replay = await browse(taps[1].url, bo);
  await bo.play({ type: 'bid', amount: 1 });
  await players[2].play({ type: 'bid', amount: 1 });
  await arrive();
  await browse(taps[2].url, bo);

  const packed = Buffer.alloc(4);
  packed.writeUInt32BE(BID);
  const spellings = [packed, Buffer.from(packed).reverse(), `:${BID}`];
  expect(taps.map(({ recorded }) => spellings.some((bid) => recorded().includes(bid)))).toEqual([true, false, false]);
  expect(taps.map(({ recorded }) => recorded().includes('rolled'))).toEqual([true, true, false]);
  expect(replay.moves.flatMap(({ events, rolls }) => [...events, ...rolls])).toEqual([{ type: 'sealed', seat: 's1' }]);
});

test('a private event goes to its own seat alone, as it happens', async () => {
  const [ada] = await site.auction(['Ada'], { settings: { lateJoin: true } });
  const [bo, di] = [await site.connectAuction(ada.code), await site.connectAuction(ada.code)];
  const heard = [ada, bo, di].map((who) => new Promise((resolve) => who.on('moved', ({ events }) => resolve(events))));
  await bo.sit('Bo');
  expect(await Promise.all(heard)).toMatchObject([[], [{ type: 'rolled', seat: 's2' }], []]);
});
