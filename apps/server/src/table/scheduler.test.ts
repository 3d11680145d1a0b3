import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { awake, GRACE_MS, useFakeClocks } from '../../testing/awake.ts';
import { TestTable } from '../../testing/table.ts';

const DAY_MS = 24 * 3600 * 1000;

beforeEach(useFakeClocks);
afterEach(() => vi.useRealTimers());

const bidding = (amount) => ({ decide: async () => ({ type: 'bid', amount }) });

function withBot(level) {
  const t = new TestTable(['Ada']);
  t.ask('Ada', { type: 'addBot', level });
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
  ['set back', -3_600_000],
  ['put forward', 3_600_000],
])('a turn timer runs its true length though the clock is %s an hour', async (_, change) => {
  const { after } = await awake(new TestTable(['Ada'], { turnSeconds: 200 }).start());
  await after(100_000);
  vi.setSystemTime(Date.now() + change);
  expect((await after(99_000)).seats.s1.decision).toBe(0);
  expect((await after(1100)).seats.s1.decision).toBe(1);
});

test('a freeze of the process is charged to nobody', async () => {
  const { after, live } = await awake(new TestTable(['Ada'], { turnSeconds: 200 }).start());
  await after(180_000);
  const running = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => running() + 30_000);
  vi.setSystemTime(Date.now() + 30_000);
  await after(1000);
  expect(live.stopwatch.endOf(live.table.clocks.s1) - Date.now()).toBe(19_000);
  expect((await after(18_000)).seats.s1.decision).toBe(0);
  expect((await after(1100)).seats.s1.decision).toBe(1);
});

test('a host keeps a lobby however long they are in another app', async () => {
  const { after, stir } = await awake(new TestTable(['Ada', 'Bo']).leave('Ada'));
  for (let minute = 0; minute < 10; minute++) {
    stir('Bo');
    expect((await after(60_000)).host).toBe('Ada');
  }
});

test('hosting of a game is lent once the host has been away for the whole grace', async () => {
  const t = new TestTable(['Ada', 'Bo']).start().leave('Ada');
  const { after, stir } = await awake(t);
  await after(GRACE_MS - 1);
  t.watch('Ada');
  await after(1);
  stir('Bo');
  t.leave('Ada');
  expect((await after(GRACE_MS - 1)).host).toBe('Ada');
  expect((await after(1)).host).toBe('Bo');
});

test.each([
  ['throws', () => JSON.parse('')],
  ['rejects', () => Promise.reject(new Error('Stuck'))],
  ['chooses an illegal move', async () => ({ type: 'bid', amount: -1 })],
])('a bot that %s does not stall the game', async (_, decide) => {
  const { after } = await awake(withBot(), { bots: { normal: { decide } } });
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

test("a person's seat is played by the stand-in, and a bot's own by the bot", async () => {
  const t = withBot();
  t.ask('Ada', { type: 'cover', seat: 's1', on: true });
  const { after } = await awake(t, { bots: { normal: bidding(9), standIn: bidding(2) } });
  expect((await after(1000)).state.hands).toMatchObject({ s1: { bid: 2 }, s2: { bid: 9 } });
});

test('a bot whose move makes the rules throw makes another', async () => {
  const t = withBot();
  const fatal = { type: 'bid', amount: 1 };
  const apply = (state, act, world) =>
    act.command === fatal ? JSON.parse('') : t.game.ruleset.apply(state, act, world);
  const { after } = await awake(t, {
    ruleset: { ...t.game.ruleset, apply },
    bots: { normal: { decide: async () => fatal } },
  });
  expect((await after(1000)).seats.s2.decision).toBe(0);
  expect((await after(2000)).seats.s2.decision).toBe(1);
});

const BY_LEVEL = { easy: bidding(1), normal: bidding(2), hard: bidding(3) };

test.each([
  ['easy', 1],
  ['hard', 3],
  [undefined, 2],
])('a bot stored with the level %s is played by that level, or else by Normal', async (level, bid) => {
  const t = withBot();
  t.table = { ...t.table, seats: { ...t.table.seats, s2: { ...t.table.seats.s2, level } } };
  const { after } = await awake(t, { bots: BY_LEVEL });
  expect((await after(1000)).state.hands.s2.bid).toBe(bid);
});

test('Normal decides for a level that fails', async () => {
  const hard = { decide: () => Promise.reject(new Error('Too long')) };
  const { after } = await awake(withBot('hard'), { bots: { ...BY_LEVEL, hard } });
  expect((await after(1000)).state.hands.s2.bid).toBe(2);
});

/** A thinker whose queue moves only when the test says. */
function queued() {
  const waiting = [];
  const botRunner = { admit: () => (makeRequest) => new Promise((answer) => waiting.push({ makeRequest, answer })) };
  return { botRunner, waiting };
}

test("a bot is given its seat's view and no more, as the table stands when its turn to think comes", async () => {
  const { botRunner, waiting } = queued();
  const t = withBot('hard');
  const { after, live } = await awake(t, { botRunner });
  await after(1000);
  await live.submit({ by: 'Ada', command: { type: 'play', decision: 0, command: { type: 'bid', amount: 4 } } });
  expect(live.table.state.hands.s1.bid).toBe(4);
  const view = t.game.ruleset.view(live.table.state, 's2');
  expect(waiting.map(({ makeRequest }) => makeRequest())).toEqual([{ ruleset: 'sealed-bids', role: 'hard', view }]);
});

test('a bot whose table empties while it is in the queue is not asked, and plays when somebody comes', async () => {
  const { botRunner, waiting } = queued();
  const t = withBot();
  const { after } = await awake(t, { botRunner });
  await after(1000);
  t.leave('Ada');
  await after(0);
  expect(waiting[0].makeRequest()).toBeNull();
  waiting[0].answer(null);
  t.watch('Ada');
  expect((await after(1000)).move).toBe(0);
  waiting[1].makeRequest();
  waiting[1].answer({ type: 'bid', amount: 5 });
  expect((await after(0)).state.hands.s2.bid).toBe(5);
});
