import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { awake, PATIENCE_MS, useFakeClocks } from '../../testing/awake.ts';
import { COUNTDOWN_MS, TestTable } from '../../testing/table.ts';
import { WAITS } from './attendance.ts';

beforeEach(useFakeClocks);
afterEach(() => vi.useRealTimers());

const BID = { type: 'play', decision: 0, command: { type: 'bid', amount: 1 } };

async function woken(t) {
  const table = await awake(t);
  const ask = async (by, command) => (await table.live.submit({ by, command })).refusal?.code ?? 'ok';
  return { ...table, ask, hurry: (by, place) => ask(by, { type: 'hurry', place }) };
}

/** Bo has bid, and waits for Ada, who hosts, and for Cy. There is no turn timer. */
async function waiting() {
  const table = await woken(new TestTable(['Ada', 'Bo', 'Cy']).start().watch('Di'));
  await table.ask('Bo', BID);
  return table;
}

test('a host who walks away with the tab open is counted down, covered, and lends hosting to whoever asked', async () => {
  const { after, hurry, live } = await waiting();
  await after(PATIENCE_MS - 1000);
  expect(await hurry('Bo', 's1')).toBe('notOverdue');
  await after(1000);
  expect(await hurry('Bo', 's1')).toBe('ok');
  expect(live.lastMove.notices).toEqual([{ type: 'hurried', name: 'Ada', by: 'Bo' }]);
  expect((await after(COUNTDOWN_MS - 10)).seats.s1.covered).toBe(false);
  expect(await after(20)).toMatchObject({ host: 'Bo', lender: 'Ada', seats: { s1: { covered: true } } });
  expect((await after(1000)).seats.s1.decision).toBe(1);
});

test('only a player who is kept waiting can hurry anybody', async () => {
  const { after, hurry } = await waiting();
  await after(PATIENCE_MS);
  expect([await hurry('Di', 's1'), await hurry('Cy', 's1'), await hurry('Ada', 's2')]).toEqual([
    'notSeated',
    'notWaiting',
    'notOverdue',
  ]);
});

test('deciding stops the countdown', async () => {
  const { after, ask, hurry } = await waiting();
  await after(PATIENCE_MS);
  await hurry('Bo', 's1');
  await ask('Ada', BID);
  expect(await after(COUNTDOWN_MS + 10)).toMatchObject({ host: 'Ada', seats: { s1: { covered: false } } });
});

test('somebody who is busy on the page gets longer, but not for ever', async () => {
  const { after, stir, live } = await waiting();
  const overdue = [];
  for (let half = 0; half < 2 * WAITS.busyDecision; half++) {
    stir('Ada');
    await after(PATIENCE_MS / 2);
    overdue.push(live.attendance.overdue.includes('s1'));
  }
  expect(overdue).toEqual([false, false, false, false, false, true]);
});

test('a player gets more time once for each decision', async () => {
  const { after, ask, hurry } = await waiting();
  await after(PATIENCE_MS);
  await hurry('Bo', 's3');
  expect(await ask('Cy', { type: 'moreTime' })).toBe('ok');
  expect((await after(COUNTDOWN_MS + 10)).seats.s3.covered).toBe(false);
  expect(await hurry('Bo', 's3')).toBe('notOverdue');
  await after(PATIENCE_MS);
  expect([await hurry('Bo', 's3'), await ask('Cy', { type: 'moreTime' })]).toEqual(['ok', 'noMoreTime']);
});

test('an idle guest can be covered by the host, and one who is there cannot', async () => {
  const { after, ask, stir } = await waiting();
  const cover = () => ask('Ada', { type: 'cover', seat: 's3', on: true });
  await after(WAITS.idle * PATIENCE_MS);
  stir('Cy');
  expect(await cover()).toBe('stillHere');
  await after(WAITS.idle * PATIENCE_MS);
  expect(await cover()).toBe('ok');
});

async function pausedAndHurried() {
  const table = await waiting();
  await table.ask('Ada', { type: 'pause', on: true });
  await table.after(WAITS.pause * PATIENCE_MS);
  expect(await table.hurry('Cy', 'host')).toBe('ok');
  return table;
}

test('a countdown frees a pause whose host has gone', async () => {
  const { after } = await pausedAndHurried();
  expect(await after(COUNTDOWN_MS + 10)).toMatchObject({ paused: false, host: 'Cy', seats: { s1: { covered: true } } });
});

test('a host who is still there keeps their pause by doing anything at all', async () => {
  const { after, live } = await pausedAndHurried();
  await live.submit({ by: null, command: { type: 'returned', person: 'Ada', sign: 'acted' } });
  expect(await after(COUNTDOWN_MS + 10)).toMatchObject({ paused: true, host: 'Ada' });
});

test.each([
  ['a private lobby can be borrowed after five minutes', false, 'Bo'],
  ['a listed lobby cannot be seized', true, 'Ada'],
])('%s', async (_, listed, host) => {
  const { after, hurry } = await woken(new TestTable(['Ada', 'Bo'], { listed }).leave('Ada'));
  await after(WAITS.lobby * PATIENCE_MS - 1000);
  expect(await hurry('Bo', 'host')).toBe('notOverdue');
  await after(1000);
  await hurry('Bo', 'host');
  expect((await after(COUNTDOWN_MS + 10)).host).toBe(host);
});

test.each([
  [15, ['s1', 's2']],
  [2 * 24 * 60, []],
  [null, []],
])('in a campaign with months of %s minutes, those who may be hurried are %j', async (deadlineMinutes, overdue) => {
  const t = new TestTable(['Ada', 'Bo'], {}, 'ichi-plains');
  t.ask('Ada', { type: 'setOptions', options: { ...t.game.defaults, deadlineMinutes } });
  const { after, live } = await woken(t.start());
  await after(5 * PATIENCE_MS);
  expect(live.attendance.overdue).toEqual(overdue);
});
