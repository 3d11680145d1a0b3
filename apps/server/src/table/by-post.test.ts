import { suggest } from '@monster-trainer/bots/ichi';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { awake, useFakeClocks } from '../../testing/awake.ts';
import { TestTable } from '../../testing/table.ts';
import { MOST_FREE_IN_A_ROW } from './bot-play.ts';
import { MOST_LAPSES, watchedDueWork } from './by-post.ts';
import { summaryOf } from './summary.ts';

const HOUR_MS = 3600 * 1000;
const DAY_MS = 24 * HOUR_MS;

beforeEach(useFakeClocks);
afterEach(() => vi.useRealTimers());

/** Its months last an hour. */
function campaign(names, bots = 0, settings = {}, deadlineMinutes = 60) {
  const t = new TestTable(names, settings, 'ichi-plains').watch('Ada');
  t.ask('Ada', { type: 'setOptions', options: { ...t.game.defaults, deadlineMinutes } });
  for (let bot = 0; bot < bots; bot++) t.ask('Ada', { type: 'addBot' });
  return t.start();
}

const viewOf = (t, seat) => t.game.ruleset.view(t.table.state, seat);
const wakeAt = (t, table) => summaryOf(table, t.game.ruleset).deadline;

/** A bot that never leaves town, so that no mishap on the trail changes how a month goes. */
const HOMEBODY = {
  decide: async (view) => (view.secret.trainer ? { type: 'endMonth' } : suggest(view)),
};

test('bots take their month while nobody is there, and the table is due to wake until they have', async () => {
  const t = campaign(['Ada'], 2).leave('Ada');
  expect(wakeAt(t, t.table)).toBe(0);
  const table = await (await awake(t)).settledAfter(0);
  expect(t.game.ruleset.waitingOn(table.state)).toEqual(['s1']);
  expect([table.state.month, wakeAt(t, table)]).toEqual([1, table.state.closesAt]);
});

test('in a live campaign a covering bot plays a month only once somebody is waiting for it', async () => {
  const t = campaign(['Ada', 'Bo']);
  const play = (name, seat, command) => t.ask(name, { type: 'play', decision: t.table.seats[seat].decision, command });
  const bots = () => watchedDueWork(t.table, t.game.ruleset).bots;
  t.ask('Bo', { type: 'cover', seat: 's2', on: true });
  play('Ada', 's1', suggest(viewOf(t, 's1')));
  expect(bots()).toEqual([]);
  play('Ada', 's1', { type: 'endMonth' });
  expect(bots()).toEqual(['s2']);
});

test.each([
  ['bots', () => campaign([], 2)],
  [
    'covered seats',
    () => {
      const t = campaign(['Ada'], 1);
      t.ask('Ada', { type: 'cover', seat: 's1', on: true });
      return t;
    },
  ],
])('with only %s left and nobody watching, each month is played when its time is up', async (_, begin) => {
  const t = begin().leave('Ada');
  const { settledAfter } = await awake(t, { bots: { normal: HOMEBODY, standIn: HOMEBODY } });
  for (const month of [1, 2, 3]) {
    const before = await settledAfter(HOUR_MS - 1000);
    expect(before.state.month).toBe(month);
    const after = await settledAfter(1100);
    expect([after.state.month, after.lapses]).toEqual([month + 1, month]);
    expect(after.seats.s2.decision).toBe(month + 1);
  }
});

test('bots alone never close a month that has no deadline, until somebody comes to watch', async () => {
  const t = campaign([], 2, {}, null).leave('Ada');
  const { after, settledAfter } = await awake(t, { bots: { normal: HOMEBODY } });
  expect(wakeAt(t, await settledAfter(100 * DAY_MS))).toBe(null);
  expect((await after(0)).move).toBe(0);
  t.watch('Di');
  await after(1000);
  expect((await after(1000)).state.month).toBeGreaterThan(1);
});

test.each([
  ['an absent player', ['Ada']],
  ['nobody but bots', []],
])('a campaign with %s lies dormant after nine deadlines, until somebody joins', async (_, names) => {
  const t = campaign(names, 1).leave('Ada');
  const { settledAfter, after } = await awake(t, { bots: { normal: HOMEBODY } });
  await settledAfter(0);
  for (let hour = 0; hour < MOST_LAPSES + 3; hour++) await settledAfter(HOUR_MS + 100);
  const dormant = await settledAfter(0);
  expect([dormant.state.month, wakeAt(t, dormant)]).toEqual([1 + MOST_LAPSES, null]);
  expect(await settledAfter(400 * DAY_MS)).toBe(dormant);

  t.watch('Di');
  await after(1);
  t.leave('Di');
  const roused = await settledAfter(0);
  expect([roused.state.month, wakeAt(t, roused)]).toEqual([2 + MOST_LAPSES, roused.state.closesAt]);
});

test("a person's move starts the count of deadlines again", () => {
  const t = campaign(['Ada']);
  t.wait(HOUR_MS).fromServer({ type: 'deadline' });
  t.wait(HOUR_MS).fromServer({ type: 'deadline' });
  expect(t.table.lapses).toBe(2);
  t.play('Ada', suggest(viewOf(t, 's1')));
  expect(t.table.lapses).toBe(0);
});

test('a pause holds the deadline and the bots, and gives back the time that it took', async () => {
  const t = campaign(['Ada'], 1);
  const { closesAt } = t.table.state;
  vi.setSystemTime(t.now);
  t.ask('Ada', { type: 'pause', on: true });
  expect(t.ask('Ada', { type: 'order', order: { type: 'closeMonth' } })).toBe('paused');
  const { settledAfter, live } = await awake(t.leave('Ada'));
  const paused = await settledAfter(3 * DAY_MS);
  expect([paused.move, wakeAt(t, paused)]).toEqual([0, null]);
  await live.submit({ by: 'Ada', command: { type: 'pause', on: false } });
  expect(live.table.state).toMatchObject({ month: 1, closesAt: closesAt + 3 * DAY_MS });
});

test('turn timers do not apply', () => {
  expect(campaign(['Ada'], 0, { turnSeconds: 5 }).table.clocks).toEqual({});
});

test('a host who is away keeps hosting for 14 days after they were last seen', async () => {
  const t = campaign(['Ada', 'Bo'], 0, {}, null).leave('Ada');
  const { after, stir } = await awake(t);
  expect((await after(10 * DAY_MS)).host).toBe('Ada');
  t.watch('Ada');
  stir('Ada');
  await after(1);
  t.leave('Ada');
  await after(14 * DAY_MS);
  stir('Bo');
  expect((await after(1)).host).toBe('Ada');
  await after(HOUR_MS);
  stir('Bo');
  expect(await after(1)).toMatchObject({ host: 'Bo', lender: null });
});

test("an idle tab does not keep a campaign's host for ever", async () => {
  const { after, stir } = await awake(campaign(['Ada', 'Bo'], 0, {}, null));
  await after(15 * DAY_MS);
  stir('Bo');
  expect((await after(1)).host).toBe('Bo');
});

test('a host who has left the campaign and stays away a day lends hosting out', async () => {
  const t = campaign(['Ada', 'Bo'], 0, {}, null);
  t.ask('Ada', { type: 'resign' });
  const { after, stir } = await awake(t.leave('Ada'));
  expect((await after(60_000)).host).toBe('Ada');
  await after(DAY_MS + HOUR_MS);
  stir('Bo');
  expect(await after(1)).toMatchObject({ host: 'Bo', lender: 'Ada' });
});

test("a seat's last move is its person's, and never a bot's", () => {
  const t = campaign(['Ada', 'Bo']);
  t.play('Ada', suggest(viewOf(t, 's1')));
  const { move } = t.table;
  t.ask('Ada', { type: 'cover', seat: 's1', on: true });
  expect(t.fromServer({ type: 'botPlays', seat: 's1', decision: 1, command: { type: 'job' } })).toBe('ok');
  expect([t.seat('Ada').lastMove, t.seat('Bo').lastMove]).toEqual([move, 0]);
});

/** Ada and a bot, both with characters in one town. */
function neighbours(settings = {}) {
  const t = campaign(['Ada'], 1, settings);
  const command = suggest(viewOf(t, 's1'));
  t.play('Ada', command);
  t.fromServer({ type: 'botPlays', seat: 's2', decision: 0, command });
  return t;
}

test('a bot does not pause between free choices, nor make them for ever', async () => {
  const t = neighbours({ botSpeed: 'relaxed' });
  // Until then the bot would wait to be invited.
  t.play('Ada', { type: 'endMonth' });
  const dither = async ({ secret }) => ({ type: 'nickname', legamon: secret.trainer.team[0].id, name: 'Again' });
  const { after, live } = await awake(t, { bots: { normal: { decide: dither } } });
  await after(1000);
  for (let ms = 0; ms < 2 * MOST_FREE_IN_A_ROW; ms++) await after(1);
  expect(live.table.seats.s2.decision).toBe(1 + MOST_FREE_IN_A_ROW + 1);
  expect(live.lastMove.act.command.command.type).not.toBe('nickname');
});

test('a bot that has finished its month still answers an offer', async () => {
  const t = neighbours();
  t.fromServer({ type: 'botPlays', seat: 's2', decision: 1, command: { type: 'endMonth' } });
  const nothing = { money: 0, thing: null, count: 0, legamon: null };
  expect(t.play('Ada', { type: 'proposeTrade', to: 's2', give: { ...nothing, money: 7 }, take: nothing })).toBe('ok');
  const table = await (await awake(t.leave('Ada'))).settledAfter(0);
  expect(table.state.trainers.s2.money).toBe(t.table.state.trainers.s2.money + 7);
});

test('sixteen bots have a name and a counter each', () => {
  const seats = Object.values(campaign([], 16).table.seats);
  expect(new Set(seats.map(({ counter }) => counter)).size).toBe(16);
  expect(new Set(seats.map(({ name }) => name).filter((name) => !/\d/.test(name))).size).toBe(16);
});
