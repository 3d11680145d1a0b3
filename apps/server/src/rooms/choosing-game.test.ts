import { createGame, fetchReplay, lookUpGame, newToken, publicGames } from '@monster-trainer/client';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { openReplay, rulesetOfReplay } from '@monster-trainer/protocol';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';

const HOUR_MS = 3600 * 1000;
const site = new TestSite({ GUESSES_PER_HOUR: '2' });
beforeAll(() => site.start());
afterEach(() => vi.useRealTimers());
afterAll(() => site.close());

const ending = (visitor) => visitor.until(() => false).catch(() => visitor.status.why);

test('a table can be looked up without joining or waking it', async () => {
  const { code } = await createGame(site.url, { token: newToken(), ruleset: 'ichi-plains' });
  expect(await lookUpGame(site.url, code.toLowerCase())).toEqual({
    code,
    ruleset: 'ichi-plains',
    phase: 'lobby',
    players: [],
    open: true,
    updatedAt: expect.any(Number),
  });
  expect(site.running.rooms.isAwake(code)).toBe(false);
});

test('looking up a wrong code is a guess, and past the limit only a table of your own is found', async () => {
  const [{ code, snapshot, token }] = await site.lobby(['Ada']);
  const statuses = [];
  for (const path of ['CCCCCC', 'FFFFFF', code, `${code}?person=${snapshot.person}`])
    statuses.push((await site.call(`games/${path}`, undefined, '203.0.113.9')).status);
  expect(statuses).toEqual([404, 404, 429, 429]);
  expect((await site.call(`games/${code}`, { token }, '203.0.113.9')).status).toBe(200);
});

test('a connection for another game ends, and takes no seat from the one in place', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  await expect(site.connect(ada.code, ada.token)).rejects.toThrow('otherGame');
  expect((await ada.send({ type: 'ping' })).ok).toBe(true);
});

test('late joining is on by default for a campaign alone', async () => {
  const tables = [
    site.lobby(['Ada']),
    site.campaignLobby(['Ada']),
    site.campaignLobby(['Ada'], { settings: { lateJoin: false } }),
  ];
  expect((await Promise.all(tables)).map(([ada]) => ada.snapshot.table.settings.lateJoin)).toEqual([
    false,
    true,
    false,
  ]);
});

test('the host changes the game in the lobby, and everyone comes back to their seats under the same seal', async () => {
  const [ada, bo] = await site.lobby(['Ada', 'Bo']);
  const { commitment, seats } = ada.snapshot.table;
  const change = { type: 'setGame', ruleset: 'ichi-plains' };
  expect(await bo.send(change)).toMatchObject({ refusal: { code: 'hostOnly' } });
  expect(await ada.send({ ...change, ruleset: 'chess' })).toMatchObject({ refusal: { code: 'badRequest' } });
  expect((await ada.send(change)).ok).toBe(true);
  expect(await Promise.all([ada, bo].map(ending))).toEqual(['otherGame', 'otherGame']);
  expect((await lookUpGame(site.url, ada.code)).ruleset).toBe('ichi-plains');

  const back = await site.connectCampaign(ada.code, ada.token);
  expect(back.snapshot.table).toMatchObject({ commitment, seats, settings: { lateJoin: true } });
  await insist(back, { type: 'start' });
  expect(back.snapshot.table.options).toEqual(DEFAULT_OPTIONS);
  expect(await back.send({ type: 'setGame', ruleset: 'monster-trainer' })).toMatchObject({
    refusal: { code: 'lobbyOnly' },
  });
  const replay = await fetchReplay(site.url, ada.code);
  expect(rulesetOfReplay(replay)).toBe('ichi-plains');
  expect(openReplay(replay, ichiRoom).at(-1).table).toEqual(back.snapshot.table);
});

test('a change of game needs room for everyone seated, and drops the referee', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  await insist(ada, { type: 'makeReferee', person: (await site.connectCampaign(ada.code)).snapshot.person });
  for (let bot = 0; bot < 8; bot++) await insist(ada, { type: 'addBot' });
  const change = { type: 'setGame', ruleset: 'monster-trainer' };
  expect(await ada.send(change)).toMatchObject({ refusal: { code: 'tableFull' } });
  await insist(ada, { type: 'removeBot', seat: 's2' });
  await insist(ada, change);
  await ending(ada);
  expect((await site.connect(ada.code)).snapshot.table).toMatchObject({ referee: null, settings: { lateJoin: false } });
});

test('a listed campaign stays on the home page for 7 days, and a live game for 6 hours', async () => {
  const listed = { settings: { listed: true } };
  await Promise.all([site.lobby(['Ada'], listed), site.campaignLobby(['Bo'], listed)]);
  const now = Date.now();
  vi.useFakeTimers({ toFake: ['Date'] });
  const after = async (hours) => {
    vi.setSystemTime(now + hours * HOUR_MS);
    return (await publicGames(site.url)).map(({ ruleset }) => ruleset).sort();
  };
  expect([await after(5.9), await after(6.1), await after(167.9), await after(168.1)]).toEqual([
    ['ichi-plains', 'monster-trainer'],
    ['ichi-plains'],
    ['ichi-plains'],
    [],
  ]);
});
