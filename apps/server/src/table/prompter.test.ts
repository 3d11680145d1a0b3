import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openSqlite } from '../store/database.ts';
import { creationOf } from '../store/records.ts';
import { Store } from '../store/store.ts';
import { TestTable } from '../testing/table.ts';
import { LiveTable } from './live.ts';
import { Prompter } from './prompter.ts';

const GRACE_MS = 60_000;
const DAY_MS = 24 * 3600 * 1000;
const log = pino({ level: 'silent' });

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => vi.useRealTimers());

/** Wakes the table of `t`, wired as a room wires it. */
async function awake(t, bot = t.game.bot) {
  const store = new Store(await openSqlite(':memory:'));
  await store.commit([creationOf({ ...t.table, move: 0 }, Date.now(), t.game.ruleset)]);
  const people = () => t.people;
  const refresh = () => {
    live.stopwatch.run(Object.keys(t.people).length > 0, Date.now());
    prompter.update();
  };
  const live = new LiveTable(
    await store.load(t.table.code),
    { ...t.game, bot },
    { store },
    { people, show: refresh },
    log,
  );
  const prompter = new Prompter(live, people, GRACE_MS, log);
  refresh();
  /** Lets time pass after any coming and going, and returns the table once the queue has emptied. */
  const after = async (ms) => {
    refresh();
    await vi.advanceTimersByTimeAsync(ms);
    await setImmediate();
    await live.submit({ by: 'Nobody', command: { type: 'readmit' } });
    return live.table;
  };
  return { after, store };
}

function withBot() {
  const t = new TestTable(['Ada']);
  t.ask('Ada', { type: 'addBot' });
  return t.start();
}

test('bots do not play to an empty room, and play on when somebody comes', async () => {
  const t = withBot().leave('Ada');
  const { after } = await awake(t);
  expect((await after(3_600_000)).move).toBe(0);
  t.watch('Di');
  expect((await after(1000)).seats.s2.decision).toBe(1);
});

test('a turn timer runs only while somebody is there, and then a bot decides', async () => {
  const t = new TestTable(['Ada'], { turnSeconds: 200 }).start();
  const { after } = await awake(t);
  await after(150_000);
  t.leave('Ada');
  await after(3_600_000);
  t.watch('Ada');
  expect((await after(49_000)).seats.s1.decision).toBe(0);
  expect((await after(1100)).seats.s1.decision).toBe(1);
});

test.each([
  ['in the lobby', (t) => t],
  ['in a game', (t) => t.start()],
])('hosting passes on %s once the host has been away for the whole grace', async (_, begin) => {
  const t = begin(new TestTable(['Ada', 'Bo'])).leave('Ada');
  const { after } = await awake(t);
  await after(GRACE_MS - 1);
  t.watch('Ada');
  await after(1);
  t.leave('Ada');
  expect((await after(GRACE_MS - 1)).host).toBe('Ada');
  expect((await after(1)).host).toBe('Bo');
});

test.each([
  ['throws', () => JSON.parse('')],
  ['rejects', () => Promise.reject(new Error('Stuck'))],
  ['chooses an illegal move', async () => ({ type: 'bid', amount: -1 })],
])('a bot that %s does not stall the game', async (_, decide) => {
  const { after } = await awake(withBot(), { decide });
  expect((await after(1000)).seats.s2.decision).toBe(1);
});

test('a move of a bot that could not be stored is made once the database is back', async () => {
  const { after, store } = await awake(withBot());
  vi.spyOn(store, 'commit').mockRejectedValueOnce(new Error('Disk failed'));
  expect((await after(1000)).seats.s2.decision).toBe(0);
  expect((await after(2000)).seats.s2.decision).toBe(1);
});

test('a deadline months away comes on its day, though the game is paused and empty', async () => {
  const t = new TestTable(['Ada']);
  t.ask('Ada', { type: 'setOptions', options: { lasts: 40.5 * DAY_MS } });
  t.start().ask('Ada', { type: 'pause', on: true });
  const { after } = await awake(t.leave('Ada'));
  expect((await after(40 * DAY_MS)).phase).toBe('playing');
  expect((await after(DAY_MS / 2 + 1)).phase).toBe('over');
});
