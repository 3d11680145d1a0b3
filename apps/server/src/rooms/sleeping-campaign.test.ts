import { suggest } from '@monster-trainer/bots/ichi';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { insist, playUntil } from '../testing/campaign.ts';
import { eventually } from '../testing/eventually.ts';
import { TestSite } from '../testing/site.ts';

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
  site.running.upkeep.stop();
  ada.leave();
  await asleepWith(ada.code, (state) =>
    expect(site.running.catalogue.get('ichi-plains').ruleset.waitingOn(state)).toEqual(['s1']),
  );
});

test.each([
  ['while the room sleeps', async () => {}, async () => {}],
  ['while the server is down', () => site.stop(), () => site.start()],
])('a deadline that comes %s closes the month, with a bot finishing the journey', async (_, before, after) => {
  const code = await abandoned();
  await before();
  vi.setSystemTime(Date.now() + MONTH_MS);
  await after();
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
  vi.setSystemTime(Date.now() + MONTH_MS);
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
