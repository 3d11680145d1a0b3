import { suggest } from '@monster-trainer/bots/ichi';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { insist, playUntil } from '../../testing/campaign.ts';
import { eventually } from '../../testing/eventually.ts';
import { TestSite } from '../../testing/site.ts';

const MONTH_MS = 10 * 60 * 1000;

let site: TestSite;
beforeEach(async () => {
  site = await new TestSite({ LOG_LEVEL: 'silent' }).start();
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
});
afterEach(async () => {
  vi.useRealTimers();
  await site.close();
});

/** Waits until the stored campaign passes `check` with its room asleep. */
const asleepWith = (code, check) =>
  eventually(async () => {
    expect(site.running.rooms.isAwake(code)).toBe(false);
    const { table } = await site.running.store.load(code);
    check(table.state, table);
    return table;
  });

/** Ada has set out on the trail, and Bo has not begun. Both have left. */
async function abandoned() {
  const [ada, bo] = await site.campaign(['Ada', 'Bo'], { options: { deadlineMinutes: 10 } });
  await ada.play(suggest(ada.snapshot.view));
  const { open, secret } = ada.snapshot.view;
  const [route] = Object.entries(open.region.routes).find(([, { from, to }]) =>
    [from, to].includes(secret.trainer.place),
  );
  expect((await ada.play({ type: 'travel', route })).ok).toBe(true);
  ada.leave();
  bo.leave();
  await asleepWith(ada.code, (state) => expect(state.trainers.s1.expedition).not.toBe(null));
  return ada.code;
}

const monthIsOver = (state) =>
  expect(state).toMatchObject({ month: 2, closing: false, trainers: { s1: { expedition: null } } });

test('the room stays awake for its bots after the last person leaves, and then sleeps', async () => {
  const [ada] = await site.campaignLobby(['Ada'], { settings: { botSpeed: 'relaxed' } });
  for (let bot = 0; bot < 3; bot++) await insist(ada, { type: 'addBot' });
  await insist(ada, { type: 'start' });
  site.running.maintenance.stop();
  ada.leave();
  await asleepWith(ada.code, (state) =>
    expect(site.running.registry.get('ichi-plains').ruleset.waitingOn(state)).toEqual(['s1']),
  );
});

/** Time in which the server is up. */
async function pass(ms) {
  await site.stayUpFor(ms);
  vi.setSystemTime(Date.now() + ms);
}

const stored = async (code) => (await site.running.store.load(code)).table.state;

test.each([
  [
    'is down',
    async (skip) => {
      await site.stop();
      skip();
      await site.start();
    },
  ],
  ['is frozen, or its clock is put forward', (skip) => skip()],
  [
    'cannot store a move',
    async (skip) => {
      const { store, rooms } = site.running;
      const isUp = vi.spyOn(store, 'isUp').mockResolvedValue(false);
      skip();
      expect(await rooms.uptime.isCurrent()).toBe(false);
      isUp.mockRestore();
    },
  ],
])('a deadline that passes while the server %s is put off by as long, and the log says so', async (_, outage) => {
  const code = await abandoned();
  const { closesAt } = await stored(code);
  await outage(() => vi.setSystemTime(Date.now() + 6 * MONTH_MS));
  await asleepWith(code, (state) => expect(state.closesAt).toBeGreaterThan(Date.now()));
  const { table, recent } = await site.running.store.load(code);
  expect([table.state.month, table.lapses, Math.round((table.state.closesAt - closesAt) / MONTH_MS)]).toEqual([
    1, 0, 6,
  ]);
  expect(recent.at(-1).notices).toEqual([{ type: 'timeGivenBack', minutes: 60 }]);
  await pass(MONTH_MS);
  await asleepWith(code, monthIsOver);
});

test('a clock that is set back does not lengthen a month, and those present are told the new time', async () => {
  const [ada] = await site.campaign(['Ada'], { options: { deadlineMinutes: 10 } });
  const told = new Promise((resolve) => ada.on('clockSkew', resolve));
  vi.setSystemTime(Date.now() - 6 * MONTH_MS);
  await site.running.rooms.uptime.isCurrent();
  await told;
  const { table } = await ada.until(({ table }) => table.game.closesAt < Date.now() + 2 * MONTH_MS);
  expect(Math.round((table.game.closesAt - Date.now()) / MONTH_MS)).toBe(1);
});

test('nor the month of a campaign that is asleep', async () => {
  const code = await abandoned();
  vi.setSystemTime(Date.now() - 6 * MONTH_MS);
  await site.running.rooms.uptime.isCurrent();
  await pass(MONTH_MS + 1000);
  await asleepWith(code, monthIsOver);
});

test('a deadline that comes while the room sleeps closes the month, with a bot finishing the journey', async () => {
  const code = await abandoned();
  await pass(MONTH_MS);
  const { seats } = await asleepWith(code, monthIsOver);
  expect(seats.s1.decision).toBeGreaterThan(2);
  expect(seats.s2.decision).toBe(0);
});

test('a month left half closed by a crash is finished after the restart, with nobody joining', async () => {
  const code = await abandoned();
  // Nothing after the deadline's own move reaches the disk, as if the process had ended there.
  const { store } = site.running;
  const commit = store.commit.bind(store);
  store.commit = (commits) =>
    commits[0].move.act.command.type === 'deadline' ? commit(commits) : Promise.reject(new Error('Gone'));
  await pass(MONTH_MS);
  await eventually(async () => expect((await store.load(code)).table.state.closing).toBe(true));
  await site.stop();
  await site.start();
  await asleepWith(code, monthIsOver);
});

test('a server stops cleanly while bots are playing to an empty room, and they carry on afterwards', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  for (let bot = 0; bot < 6; bot++) await insist(ada, { type: 'addBot' });
  await insist(ada, { type: 'start' });
  await playUntil(ada, ({ waiting }) => !waiting.includes('s1'));
  ada.leave();
  await site.stop();
  await site.start();
  await asleepWith(ada.code, (state) => expect(state.month).toBeGreaterThan(1));
});

test.each([
  ['hours before a set hour leaves it there', 6, false],
  ['in the last hour before it is given back', 0.5, true],
])('though nobody opens the campaign, a short outage %s', async (_, hoursBefore, delayed) => {
  const options = { deadlineMinutes: 24 * 60, deadlineHour: { zone: 'Europe/London', hour: 20 } };
  const [ada] = await site.campaign(['Ada'], { options });
  ada.leave();
  const { closesAt } = (await asleepWith(ada.code, () => {})).state;
  await pass(closesAt - hoursBefore * 3_600_000 - Date.now());
  vi.setSystemTime(Date.now() + MONTH_MS);
  await site.running.rooms.uptime.isCurrent();
  const { body } = await site.call('my-games', { games: [{ code: ada.code, token: ada.token }] });
  expect(Math.round((Date.now() + body[0].msLeft - closesAt) / MONTH_MS)).toBeCloseTo(0);
  await pass(closesAt - Date.now());
  const { state } = await asleepWith(ada.code, (state) => expect(state.closesAt).not.toBe(closesAt));
  const { recent } = await site.running.store.load(ada.code);
  const told = recent.flatMap(({ notices }) => notices).some(({ type }) => type === 'timeGivenBack');
  expect([state.month, told]).toEqual(delayed ? [1, true] : [2, false]);
  if (delayed) expect(Math.round((state.closesAt - closesAt) / MONTH_MS)).toBe(1);
});
