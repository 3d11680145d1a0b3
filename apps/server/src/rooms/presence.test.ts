import { joinTable, newToken } from '@monster-trainer/client';
import { commitmentOf } from '@monster-trainer/engine/core';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { playOn, TestSite } from '../../testing/site.ts';

const DAY_MS = 24 * 3600 * 1000;
const site = new TestSite({ HOST_GRACE_SECONDS: '0' });
beforeAll(() => site.start());
afterEach(() => vi.useRealTimers());
afterAll(() => site.close());

const gone = (visitor, from) => {
  visitor.leave();
  return from.until(({ presence }) => !(visitor.snapshot.person in presence.people));
};
const asleep = (code) => eventually(() => expect(site.running.rooms.isAwake(code)).toBe(false));

test('two people racing for the last seat become one player and one spectator', async () => {
  const [ada] = await site.lobby(['Ada']);
  for (let bots = 0; bots < 6; bots++) await ada.send({ type: 'addBot' });
  const racers = [await site.connect(ada.code), await site.connect(ada.code)];
  const answers = await Promise.all(racers.map((racer, n) => racer.sit(`Racer ${n}`)));
  expect(answers.map((answer) => answer.refusal?.code ?? 'ok').sort()).toEqual(['ok', 'tableFull']);
  const seen = await Promise.all(racers.map((racer) => racer.until(({ table }) => table.seating.length === 8)));
  expect(seen.map(({ seat }) => seat)).toEqual(answers.map(({ ok }) => (ok ? 's8' : null)));
});

test('people who open a sleeping game in the same instant meet in one room', async () => {
  const [ada] = await site.lobby(['Ada']);
  ada.leave();
  await asleep(ada.code);
  const visitors = await Promise.all(Array.from({ length: 10 }, () => site.connect(ada.code)));
  await eventually(() => {
    for (const { snapshot } of visitors) expect(Object.keys(snapshot.presence.people)).toHaveLength(10);
  });
});

test("a play acts for its sender's seat, whatever seat it names, and a spectator's for none", async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  const di = await site.connectAuction(ada.code);
  const asAda = { seat: 's1', by: ada.snapshot.person, person: ada.snapshot.person };
  const play = { type: 'play', decision: 0, command: { type: 'bid', amount: 1, ...asAda }, ...asAda };
  expect(await di.send(play)).toMatchObject({ refusal: { code: 'notSeated' } });
  expect(await bo.send({ ...play, type: 'botPlays' })).toMatchObject({ refusal: { code: 'badRequest' } });
  await bo.send(play);
  expect(bo.snapshot.table.game.sealed).toEqual({ s1: false, s2: true });
});

test('what everyone can see of a player does not open their seat', async () => {
  const [ada] = await site.lobby(['Ada']);
  const { person } = ada.snapshot;
  expect((await site.connect(ada.code, person + person)).snapshot.seat).toBeNull();
});

test('a lost seat is reissued before everyone and claimed at a locked table, and its old token only watches', async () => {
  const [ada, bo] = await site.game(['Ada', 'Bo']);
  await ada.send({ type: 'setSettings', settings: { locked: true } });
  await gone(bo, ada);
  const notices = [];
  ada.on('moved', (moved) => notices.push(...moved.notices.map(({ type }) => type)));
  const ticket = newToken();
  await ada.send({ type: 'reissue', seat: 's2', ticketHash: commitmentOf(ticket) });
  await expect(site.connect(ada.code)).rejects.toThrow('locked');
  const again = joinTable(site.url, ada.code, { token: newToken(), ticket });
  await again.send({ type: 'claim', ticket });
  await playOn(again, 1);
  await ada.until(({ table }) => table.seats.s2.decision === 1);
  expect(notices).toEqual(['reissued', 'claimed']);
  expect((await site.connect(ada.code, bo.token)).snapshot.seat).toBeNull();
  again.leave();
});

test('a bot covers for an absent player until they return', async () => {
  const [ada, bo] = await site.game(['Ada', 'Bo']);
  await gone(bo, ada);
  await ada.send({ type: 'cover', seat: 's2', on: true });
  await ada.until(({ table }) => table.seats.s2.decision === 1);
  const back = await site.connect(ada.code, bo.token);
  expect((await back.until(({ table }) => !table.seats.s2.covered)).seat).toBe('s2');
});

test('a seat that is handed over takes its private view with it', async () => {
  const [ada] = await site.auction(['Ada']);
  const { secret } = ada.snapshot.view;
  const di = await site.connectAuction(ada.code);
  await ada.send({ type: 'handOver', seat: 's1', to: di.snapshot.person });
  expect((await di.until(({ seat }) => seat)).view.secret).toEqual(secret);
  expect(ada.snapshot.view).toMatchObject({ seat: null, secret: null });
});

test('when the host of a game goes away, the next player hosts until they are back', async () => {
  const [ada, bo] = await site.game(['Ada', 'Bo']);
  ada.leave();
  await bo.until(({ table, person }) => table.host === person);
  expect(await bo.send({ type: 'setSettings', settings: { lateJoin: true } })).toMatchObject({ ok: true });
  const back = await site.connect(ada.code, ada.token);
  expect((await back.until(({ table, person }) => table.host === person)).table.lender).toBeUndefined();
});

test('a cover that was asked for outlasts a reconnection and a refresh', async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  await bo.send({ type: 'cover', seat: 's2', on: true });
  await Promise.all([new Promise((resolve) => bo.on('joined', resolve)), site.relay.cut()]);
  const again = await site.connectAuction(ada.code, bo.token);
  await again.send({ type: 'stand' });
  expect(again.snapshot.table.seats.s2.covered).toBe(true);
});

test('a spectator cannot talk under the name of a player, however they come by it', async () => {
  const [ada] = await site.lobby(['Ada']);
  const heard = [];
  ada.on('chat', ({ name }) => heard.push(name));
  const [sly, early, bo] = await Promise.all(
    ['ＡＤＡ', 'Bo', ''].map((name) => site.connect(ada.code, newToken(), name)),
  );
  expect(await sly.send({ type: 'watch', name: 'a\u200dda' })).toMatchObject({ refusal: { code: 'nameTaken' } });
  expect(await bo.sit('\u2800')).toMatchObject({ refusal: { code: 'nameMissing' } });
  await bo.sit('Bo');
  for (const visitor of [sly, early, bo]) await visitor.send({ type: 'chat', text: 'I give up' });
  await eventually(() => expect(heard).toEqual(['', '', 'Bo']));
});

test('whoever is kicked is told, and cannot come back until readmitted', async () => {
  const [ada, bo] = await site.lobby(['Ada', 'Bo']);
  await ada.send({ type: 'kick', person: bo.snapshot.person });
  await eventually(() => expect(bo.status).toEqual({ is: 'ended', why: 'kicked' }));
  await expect(site.connect(ada.code, bo.token)).rejects.toThrow('barred');
  await ada.send({ type: 'readmit' });
  expect((await site.connect(ada.code, bo.token)).snapshot.seat).toBeNull();
});

test('a muted player can play, but not chat or react', async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  const heard = [];
  ada.on('chat', ({ text }) => heard.push(text));
  ada.on('reaction', ({ reaction }) => heard.push(reaction));
  const talk = async () => [
    await bo.send({ type: 'chat', text: 'Hi' }),
    await bo.send({ type: 'react', reaction: 'gasp' }),
  ];
  await talk();
  await ada.send({ type: 'mute', person: bo.snapshot.person, on: true });
  expect(await talk()).toMatchObject(Array(2).fill({ refusal: { code: 'muted' } }));
  expect(await bo.play({ type: 'bid', amount: 1 })).toMatchObject({ ok: true });
  await ada.send({ type: 'ping' });
  expect(heard).toEqual(['Hi', 'gasp']);
});

test('a rematch opens a lobby that a spectator can join', async () => {
  const [ada] = await site.auction(['Ada']);
  const di = await site.connectAuction(ada.code);
  await ada.play({ type: 'bid', amount: 1 });
  await ada.send({ type: 'rematch' });
  const { table } = await di.until((snapshot) => snapshot.table.rematch);
  expect(await (await site.connectAuction(table.rematch, di.token)).sit('Di')).toMatchObject({ ok: true });
});

test('a latecomer takes a seat and is dealt a secret of their own', async () => {
  const [ada] = await site.auction(['Ada'], { settings: { lateJoin: true } });
  const bo = await site.connectAuction(ada.code);
  expect(bo.snapshot.view.secret).toBeNull();
  await bo.sit('Bo');
  expect(bo.snapshot.view).toMatchObject({ seat: 's2', secret: { die: expect.any(Number), bid: null } });
});

test.each([
  ['while its room sleeps', (wait) => wait()],
  [
    'across a restart',
    (wait) =>
      site
        .stop()
        .then(wait)
        .then(() => site.start()),
  ],
])('a deadline is met with nobody there %s', async (_, around) => {
  const [ada, bo] = await site.auction(['Ada', 'Bo'], { options: { lasts: DAY_MS / 2 } });
  await ada.play({ type: 'bid', amount: 1 });
  for (const player of [ada, bo]) player.leave();
  await asleep(ada.code);
  await around(() => vi.setSystemTime(Date.now() + 0.6 * DAY_MS));
  await eventually(async () =>
    expect((await site.running.store.load(ada.code)).table).toMatchObject({
      phase: 'over',
      state: { winners: ['s1'] },
    }),
  );
});
