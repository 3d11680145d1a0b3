import { createHash } from 'node:crypto';
import { lookUpGame, myGames, newToken } from '@monster-trainer/client';
import { LIMITS } from '@monster-trainer/protocol';
import { afterAll, expect, test } from 'vitest';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { eventually } from '../../testing/eventually.ts';
import { TestSite } from '../../testing/site.ts';

const site = await new TestSite().start();
const stopKeeping = keepCookies();
afterAll(async () => {
  stopKeeping();
  await site.close();
});

const READS = ['', '/replay', '/journal'];
const outcome = async (...call) => (await site.call(...call)).body.error?.code ?? 'ok';
const readsBy = async (code, body) => [
  ...new Set(await Promise.all(READS.map((path) => outcome(`games/${code}${path}`, body)))),
];
const lock = (host, locked = true) => host.send({ type: 'setSettings', settings: { locked } });

test.each([
  ['game', 'connect'],
  ['campaign', 'connectCampaign'],
])('a locked %s is read only by those who could join it, awake or asleep', async (kind, connect) => {
  const [ada, bo, pest] = await site[kind](['Ada', 'Bo', 'Pest']);
  const { code } = ada;
  const watcher = await site[connect](code);
  expect(await readsBy(code, {})).toEqual(['ok']);
  await lock(ada);
  await ada.send({ type: 'kick', person: pest.snapshot.person });
  const check = async () => {
    for (const { token } of [ada, bo, watcher]) expect(await readsBy(code, { token })).toEqual(['ok']);
    for (const body of [{}, { token: newToken() }]) expect(await readsBy(code, body)).toEqual(['locked']);
    expect(await readsBy(code, { token: pest.token })).toEqual(['barred']);
    for (const path of ['/replay', `?person=${ada.snapshot.person}`])
      expect(await outcome(`games/${code}${path}`)).toBe('locked');
  };
  await check();
  for (const visitor of [ada, bo, watcher]) visitor.leave();
  await site.stop();
  await site.start();
  await check();
});

test('somebody who was removed is refused at an open table too', async () => {
  const [ada, pest] = await site.game(['Ada', 'Pest']);
  await ada.send({ type: 'kick', person: pest.snapshot.person });
  expect(await readsBy(ada.code, { token: pest.token })).toEqual(['barred']);
});

test('alerts and packs tell those who are kept out nothing else', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  await lock(ada);
  const token = newToken();
  const pack = await fetch(`${site.url}api/games/${ada.code}/pack`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${token}` },
  });
  expect([await outcome(`games/${ada.code}/alerts`, { token }), (await pack.json()).error.code]).toEqual([
    'locked',
    'locked',
  ]);
});

test('a table that is made locked seats its host, and nobody else', async () => {
  const [ada] = await site.lobby(['Ada'], { settings: { locked: true } });
  expect(ada.snapshot.table.seating).toEqual([ada.snapshot.seat]);
  await expect(site.connect(ada.code)).rejects.toThrow('locked');
});

test('a profile reads its locked table by its cookie', async () => {
  const [{ code, token }] = await site.campaign(['Ada']);
  await lock(await site.connectCampaign(code, token));
  const ada = new CookieBrowser(site.url);
  await ada.call('profile', {});
  const reads = () => Promise.all([...READS, '/alerts'].map((path) => ada.outcome(`games/${code}${path}`, {})));
  expect(await reads()).toEqual(Array(4).fill('locked'));
  await ada.call('profile/tokens', { games: [{ code, token }] });
  expect(await reads()).toEqual(Array(4).fill('ok'));
});

test('a ticket finds out which game a locked table plays, and reads nothing more', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  await lock(ada);
  const { seat } = bo.snapshot;
  bo.leave();
  const ticket = newToken();
  const ticketHash = createHash('sha256').update(ticket).digest('hex');
  await eventually(async () => expect((await ada.send({ type: 'reissue', seat, ticketHash })).ok).toBe(true));
  expect((await lookUpGame(site.url, ada.code, { ticket })).ruleset).toBe('ichi-plains');
  expect(await outcome(`games/${ada.code}/replay`, { ticket })).toBe('locked');
});

test('a public person id lists no locked table, and a token does', async () => {
  const [ada] = await site.game(['Ada']);
  const { code, token } = ada;
  const counts = () =>
    Promise.all(
      [{ person: ada.snapshot.person }, { token }].map(
        async (proof) => (await myGames(site.url, [{ code, ...proof }])).length,
      ),
    );
  expect(await counts()).toEqual([1, 1]);
  await lock(ada);
  expect(await counts()).toEqual([0, 1]);
});

test('a public person id is no way to search through codes', async () => {
  const [{ code, snapshot, token }] = await site.lobby(['Ada']);
  const ask = (games) => outcome('my-games', { games }, '203.0.113.7');
  const wrong = Array.from({ length: LIMITS.myGames }, (_, n) => ({ code: `X${n}`, person: snapshot.person }));
  expect([await ask(wrong), await ask(wrong), await ask(wrong)]).toEqual(['ok', 'ok', 'tooManyGuesses']);
  expect([await ask([{ code, person: snapshot.person }]), await ask([{ code, token }])]).toEqual([
    'tooManyGuesses',
    'ok',
  ]);
});
