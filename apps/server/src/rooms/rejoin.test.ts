import { joinTable, newToken } from '@monster-trainer/client';
import { CLOSED, LIMITS } from '@monster-trainer/protocol';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { rawSocket, rawVisit, reserve } from '../../testing/raw-socket.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { RECENT_MOVES } from '../store/records.ts';

const DAY_MS = 24 * 3600 * 1000;
const site = new TestSite();
beforeAll(() => site.start());
afterEach(() => vi.useRealTimers());
afterAll(() => site.close());

const next = (visitor, type) => new Promise((resolve) => visitor.on(type, resolve));
const asleep = (code) => eventually(() => expect(site.running.rooms.isAwake(code)).toBe(false));
const restart = () => site.stop().then(() => site.start());

async function byItself(visitor, mishap) {
  const joined = next(visitor, 'joined');
  await mishap();
  await joined;
  return visitor;
}

const RETURNS = {
  'a refresh': (ada) => {
    ada.leave();
    return site.connect(ada.code, ada.token);
  },
  'a cut socket': (ada) => byItself(ada, () => site.relay.cut()),
  'a socket that the server thinks is still open': (ada) =>
    byItself(ada, () => [...site.relay.lines].map((line) => line.abandon())),
  'a server restart': (ada) => byItself(ada, restart),
  'ten weeks away': async (ada) => {
    ada.leave();
    await asleep(ada.code);
    vi.setSystemTime(Date.now() + 70 * DAY_MS);
    await restart();
    await site.running.maintenance.sweep(Date.now());
    return site.connect(ada.code, ada.token);
  },
};

test.each(Object.keys(RETURNS))('after %s, a player is back in their seat at the same decision', async (mishap) => {
  const [ada] = await site.game(['Ada']);
  await playOn(ada, 4);
  const before = ada.snapshot;
  const back = await RETURNS[mishap](ada);
  expect(back.snapshot).toEqual(before);
  await playOn(back, 1);
  expect(back.snapshot.table.move).toBe(before.table.move + 1);
  back.leave();
});

test('a rejoin brings back the log, the chat and the private view, and tells of the connection', async () => {
  const [ada] = await site.auction(['Ada']);
  await ada.send({ type: 'chat', text: 'Back soon' });
  const { secret } = ada.snapshot.view;
  const statuses = [];
  ada.on('status', ({ is }) => statuses.push(is));
  const [{ history, chat, snapshot }] = await Promise.all([next(ada, 'joined'), restart()]);
  expect(history.at(-1).events).toEqual([{ type: 'rolled', seat: 's1', die: secret.die }]);
  expect(chat).toMatchObject([{ name: 'Ada', text: 'Back soon' }]);
  expect(snapshot.view.secret).toEqual(secret);
  expect(statuses).toEqual(['reconnecting', 'connected']);
  ada.leave();
});

test('a person plays from any of their tabs, and is present until the last has gone', async () => {
  const [first, bo] = await site.auction(['Ada', 'Bo']);
  const second = await site.connectAuction(first.code, first.token);
  await second.play({ type: 'bid', amount: 3 });
  await first.until(({ view }) => view.secret.bid === 3);
  second.leave();
  const { person } = first.snapshot;
  const room = await site.running.rooms.wake(first.code);
  await eventually(() => expect(room.roomPresence.socketsOf(person)).toHaveLength(1));
  expect(room.roomPresence.people).toHaveProperty(person);
  first.leave();
  await bo.until(({ presence }) => !(person in presence.people));
});

test("a television beside one's own seat is sent none of the seat's secrets", async () => {
  const [ada, bo] = await site.auction(['Ada', 'Bo']);
  const tv = await site.connectAuction(ada.code, ada.token);
  const joined = next(tv, 'joined');
  tv.spectate(true);
  const { history } = await joined;
  expect(history.flatMap(({ events }) => events).filter(({ type }) => type === 'rolled')).toEqual([]);
  const { move } = await ada.play({ type: 'bid', amount: 3 });
  const { view, seat } = await tv.until(({ table }) => table.move === move);
  expect([seat, view.secret, ada.snapshot.view.secret.bid]).toEqual([null, null, 3]);
  tv.spectate(false);
  await tv.until((snapshot) => snapshot.view.secret?.bid === 3);
  bo.leave();
});

test('one tab too many closes the oldest, which is told, and may ask to come back', async () => {
  const [first] = await site.lobby(['Ada']);
  const others = [];
  for (let tab = 0; tab < LIMITS.socketsPerPerson; tab++) others.push(await site.connect(first.code, first.token));
  await eventually(() => expect(first.status).toEqual({ is: 'ended', why: 'takenOver' }));
  await expect(first.send({ type: 'addBot' })).rejects.toThrow('takenOver');
  first.wake();
  expect(await first.send({ type: 'addBot' })).toMatchObject({ ok: true });
  await eventually(() => expect(others.map(({ status }) => status.is).slice(0, 2)).toEqual(['ended', 'connected']));
});

test("a slow socket from a tab's earlier attempt does not displace its later one", async () => {
  const [{ code, token }] = await site.lobby(['Ada']);
  const joinOptions = { token, tab: '0123456789abcdef' };
  const earlier = await reserve(site.url, code, joinOptions);
  const later = await rawSocket(site.url, await reserve(site.url, code, joinOptions));
  await later.ask('here', { type: 'ping' });
  expect(await (await rawSocket(site.url, earlier)).closed).toBe(CLOSED.takenOver);
  expect(await later.ask('bot', { type: 'addBot' })).toMatchObject({ ok: true });
});

test('a repeated id gets its first answer and acts once: at once, many moves later, and after a restart', async () => {
  const [{ code, token }] = await site.lobby(['Ada']);
  const first = { ok: true, move: 2 };
  const raw = await rawVisit(site.url, code, token);
  const addBot = (socket) => socket.ask('once', { type: 'addBot' });
  expect(await Promise.all([addBot(raw), addBot(raw)])).toEqual([first, first]);
  await Promise.all(Array.from({ length: RECENT_MOVES + 1 }, (_, n) => raw.ask(`other-${n}`, { type: 'readmit' })));
  expect(await addBot(raw)).toEqual(first);
  await restart();
  expect(await addBot(await rawVisit(site.url, code, token))).toEqual(first);
  expect((await site.running.store.load(code)).table.seating).toHaveLength(2);
});

test("one person's id does not answer for another's", async () => {
  const [{ code, token }] = await site.lobby(['Ada']);
  await (await rawVisit(site.url, code, token)).ask('same', { type: 'addBot' });
  const stranger = await rawVisit(site.url, code, newToken());
  expect(await stranger.ask('same', { type: 'addBot' })).toEqual({ ok: false, refusal: { code: 'hostOnly' } });
});

test('requests whose answers were lost are answered after the rejoin, and act once', async () => {
  const [ada] = await site.lobby(['Ada']);
  for (const line of site.relay.lines) line.deafen();
  const answers = Promise.all([ada.send({ type: 'addBot' }), ada.send({ type: 'chat', text: 'Once' })]);
  const stored = () => site.running.store.load(ada.code);
  const once = { table: { move: 2 }, chat: [{ text: 'Once' }] };
  await eventually(async () => expect(await stored()).toMatchObject(once));
  site.relay.cut();
  expect(await answers).toMatchObject([{ ok: true, move: 2 }, { ok: true }]);
  expect(await stored()).toMatchObject(once);
});

test('a double click plays once', async () => {
  const [ada] = await site.auction(['Ada', 'Bo']);
  const answers = await Promise.all([3, 4].map((amount) => ada.play({ type: 'bid', amount })));
  expect(answers).toMatchObject([{ ok: true }, { refusal: { code: 'stale' } }]);
  expect(ada.snapshot.view.secret.bid).toBe(3);
});

test('a turn timer survives a restart, and the downtime is charged to nobody', async () => {
  const [ada] = await site.game(['Ada'], { settings: { turnSeconds: 3000 } });
  const secondsLeft = () => Math.round((ada.snapshot.presence.timers.s1 - Date.now()) / 100_000) * 100;
  expect(secondsLeft()).toBe(3000);
  (await site.running.rooms.wake(ada.code)).live.stopwatch.mark -= 1_000_000;
  await byItself(ada, async () => {
    await site.stop();
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + DAY_MS });
    await site.start();
  });
  expect(secondsLeft()).toBe(2000);
  expect(ada.snapshot.table.seats.s1.decision).toBe(0);
});

test('a name that was refused does not keep a spectator from rejoining', async () => {
  const [ada] = await site.lobby(['Ada']);
  const di = await site.connect(ada.code);
  await di.send({ type: 'watch', name: 'Di' });
  await di.send({ type: 'watch', name: 'D'.repeat(99) });
  const { person, presence } = (await byItself(di, () => site.relay.cut())).snapshot;
  expect(presence.people[person]).toBe('Di');
});

test('a client stops trying when there is no such game', async () => {
  await expect(joinTable(site.url, 'CCCCCC', { token: newToken() }).until()).rejects.toThrow('noSuchGame');
});
