import { newToken } from '@monster-trainer/client';
import { LIMITS } from '@monster-trainer/protocol';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { rawVisit } from '../../testing/raw-socket.ts';
import { TestSite } from '../../testing/site.ts';
import { RECENT_CHAT } from '../store/store.ts';
import { POLICY_VIOLATION } from './colyseus-guards.ts';
import { PEOPLE_PER_ADDRESS, TALK_PER_WINDOW } from './limiters.ts';
import { MOST_BUFFERED_BYTES } from './send-queue.ts';

const PER_WINDOW = 100;
const FAMILY = '👩‍👩‍👧‍👦';
const PING = { type: 'ping' };
const site = await new TestSite({ MESSAGES_PER_SECOND: String(PER_WINDOW / 5), SPECTATORS_PER_ADDRESS: '500' }).start();
afterEach(() => vi.useRealTimers());
afterAll(() => site.close());

const stopTime = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const outcomes = (answers) => answers.map((answer) => answer.refusal?.code ?? (answer.ok ? 'ok' : answer));
const peerOf = async ({ code, snapshot }) =>
  (await site.running.rooms.wake(code)).roomPresence.socketsOf(snapshot.person)[0];

let addresses = 0;
const anotherAddress = () => `203.0.113.${++addresses}`;

async function stranger() {
  const [ada] = await site.lobby(['Ada']);
  return { ada, raw: await rawVisit(site.url, ada.code, newToken(), anotherAddress()) };
}

test.each([
  ['name', (visitor, name) => visitor.send({ type: 'restyle', name, counter: 'sun' })],
  ['chat', (visitor, text) => visitor.send({ type: 'chat', text })],
])('a %s may be as long as its limit, counted as a reader counts, and no longer', async (what, say) => {
  const [ada] = await site.lobby(['Ada']);
  const limit = LIMITS[what];
  const tooLong = { ok: false, refusal: { code: 'tooLong', limit } };
  expect(await say(ada, FAMILY.repeat(limit))).toMatchObject({ ok: true });
  expect(await say(ada, 'x'.repeat(limit + 1))).toEqual(tooLong);
  expect(await say(ada, `x${'\u0301'.repeat(limit * 12)}`)).toEqual(tooLong);
});

test('a frame may be as large as its limit, and a larger one closes only its own socket', async () => {
  const { ada, raw } = await stranger();
  const overhead = 9 + JSON.stringify({ id: 'a', request: { ...PING, pad: '' } }).length;
  const padded = (bytes) => raw.ask('a', { ...PING, pad: 'x'.repeat(bytes - overhead) });
  expect(outcomes([await padded(LIMITS.frameBytes), await padded(LIMITS.frameBytes + 1)])).toEqual(['ok', 1009]);
  expect(await ada.send(PING)).toMatchObject({ ok: true });
});

test('the client refuses a request too large to send, sooner than rejoin with it for ever', async () => {
  const [ada] = await site.lobby(['Ada']);
  const answer = await ada.send({ type: 'chat', text: 'x'.repeat(LIMITS.frameBytes) });
  expect(answer.refusal).toEqual({ code: 'badRequest', reason: 'request: at most 65536 bytes' });
});

test('messages past the rate are refused, and a flood that goes on closes the socket', async () => {
  const { ada, raw } = await stranger();
  stopTime();
  const answers = await many(2 * PER_WINDOW, (n) => raw.ask(`n${n}`, PING));
  expect(outcomes(answers).sort()).toEqual([...Array(PER_WINDOW).fill('ok'), ...Array(PER_WINDOW).fill('tooFast')]);
  expect(await raw.ask('more', PING)).toBe(POLICY_VIOLATION);
  expect(await ada.send(PING)).toMatchObject({ ok: true });
});

test('the client waits out the rate for a play, and does not give it up', async () => {
  const [ada] = await site.auction(['Ada']);
  stopTime();
  await many(PER_WINDOW, () => ada.send(PING));
  const played = ada.play({ type: 'bid', amount: 1 });
  const { refusal } = await ada.send(PING);
  vi.advanceTimersByTime(refusal.retryIn);
  expect(await played).toMatchObject({ ok: true });
});

test('talk has a tighter rate, which does not hold up play', async () => {
  const [ada] = await site.lobby(['Ada']);
  stopTime();
  const answers = await many(TALK_PER_WINDOW + 1, () => ada.send({ type: 'react', reaction: 'cheer' }));
  expect(outcomes(answers)).toEqual([...Array(TALK_PER_WINDOW).fill('ok'), 'tooFast']);
  expect(await ada.send({ type: 'addBot' })).toMatchObject({ ok: true });
});

test.each([
  ['messages', PING, PER_WINDOW],
  ['talk', { type: 'react', reaction: 'cheer' }, TALK_PER_WINDOW],
])('fresh tokens do not lift the limit on %s, and other addresses are not held up', async (_, request, each) => {
  const { ada, raw } = await stranger();
  const address = anotherAddress();
  const crowd = await many(PEOPLE_PER_ADDRESS + 1, () => rawVisit(site.url, ada.code, newToken(), address));
  stopTime();
  const answers = await Promise.all(crowd.map((socket) => many(each, (n) => socket.ask(`n${n}`, request))));
  expect(outcomes(answers.flat()).filter((outcome) => outcome === 'tooFast')).toHaveLength(each);
  expect(await raw.ask('one', request)).toMatchObject({ ok: true });
});

test('only the latest chat is kept', async () => {
  const [ada] = await site.lobby(['Ada']);
  const heard = [];
  ada.on('chat', (line) => heard.push(line));
  await many(10, async (who) => {
    const talker = await rawVisit(site.url, ada.code, newToken(), anotherAddress());
    await many(11, (n) => talker.ask(`n${n}`, { type: 'chat', text: `${who} ${n}` }));
  });
  await eventually(() => expect(heard).toHaveLength(110));
  const { store } = site.running;
  expect((await store.load(ada.code)).chat).toEqual(heard.slice(-RECENT_CHAT));
  expect(await store.db.selectFrom('chat').select('id').where('code', '=', ada.code).execute()).toHaveLength(
    RECENT_CHAT,
  );
});

test.each([
  ['of exactly 255 bytes', `${FAMILY.repeat(10)}12345`, `${FAMILY.repeat(10)}12345`],
  ['with half an emoji', 'A\ud83dB', 'A\ufffdB'],
])('a name %s leaves the state whole', async (_, name, shown) => {
  const [first, bo] = await site.lobby([name, 'Bo']);
  for (const { snapshot } of [first, bo, await site.connect(bo.code)])
    expect(Object.values(snapshot.table.seats).map((seat) => seat.name)).toEqual([shown, 'Bo']);
});

test('presence stays right through a churn of spectators', async () => {
  const [ada] = await site.game(['Ada']);
  const room = await site.running.rooms.wake(ada.code);
  const name = (n) => `${FAMILY.repeat(20)}${n}`;
  const tokens = Array.from({ length: 70 }, newToken);
  const crowd = await many(70, (n) => site.connect(ada.code, tokens[n], name(n)));
  for (const visitor of crowd.slice(0, 30)) visitor.leave();
  await many(30, (n) => site.connect(ada.code, n % 2 ? tokens[n] : newToken(), name(-n)));
  const late = await site.connect(ada.code);
  await eventually(() => {
    expect(room.roomPresence.peers).toHaveLength(72);
    for (const { snapshot } of [ada, crowd.at(-1), late])
      expect(snapshot.presence.people).toEqual(room.roomPresence.people);
  });
  expect(Buffer.byteLength(JSON.stringify(late.snapshot.presence))).toBeGreaterThan(32 * 1024);
  expect(late.snapshot.table).toEqual(ada.snapshot.table);
});

test('a reader too far behind is dropped, and rejoins at the present', async () => {
  const [ada] = await site.lobby(['Ada']);
  const slow = await site.connect(ada.code);
  const { socket } = await peerOf(slow);
  socket._socket.cork();
  socket.send(Buffer.alloc(MOST_BUFFERED_BYTES));
  await ada.send({ type: 'addBot' });
  expect(socket.readyState).not.toBe(socket.OPEN);
  await slow.until(({ table }) => table.seating.length === 2);
});
