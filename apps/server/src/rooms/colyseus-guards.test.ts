import { once } from 'node:events';
import { Encoder } from '@colyseus/schema';
import { newToken } from '@monster-trainer/client';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from '../../testing/eventually.ts';
import { rawVisit, reserve } from '../../testing/raw-socket.ts';
import { TestSite } from '../../testing/site.ts';
import { ARRIVAL_SECONDS, POLICY_VIOLATION } from './colyseus-guards.ts';

const PING = { type: 'ping' };
const site = await new TestSite().start();
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
afterAll(() => site.close());

const peerOf = async ({ code, snapshot }) =>
  (await site.running.rooms.wake(code)).roomPresence.socketsOf(snapshot.person)[0];

test.each(['POST', 'PUT', 'OPTIONS'])('a %s to the matchmaker finds nothing there', async (method) => {
  const response = await fetch(`${site.url}matchmake/create/table`, { method, body: '{}' });
  expect([response.status, (await response.json()).error.code]).toEqual([404, 'notFound']);
});

test('an address with the word matchmake in it is served like any other', async () => {
  expect((await fetch(`${site.url}healthz?next=/matchmake`)).status).toBe(200);
});

test.each([
  ['an unknown message type', ({ room }) => room.send('other', {})],
  ["the name of Colyseus's fallback handler", ({ room }) => room.send('__no_message_handler', {})],
  ['bytes for that handler', ({ room }) => room.sendBytes('__no_message_handler', Buffer.of(1))],
  [
    'MessagePack, which can ask for any amount of memory',
    ({ room }) => room.send('request', { id: 'a', request: PING }),
  ],
  ['an empty frame', ({ room }) => room.connection.send(Buffer.alloc(0))],
  ['a second arrival', ({ room }) => room.connection.send(Buffer.of(10))],
  ['text that is not JSON', ({ sendText }) => sendText('{')],
  ['a request with no id', ({ sendText }) => sendText('{"request":{"type":"ping"}}')],
])('sending %s closes that socket, and the game goes on', async (_, send) => {
  const [ada] = await site.lobby(['Ada']);
  const raw = await rawVisit(site.url, ada.code, newToken());
  send(raw);
  expect(await raw.closed).toBe(POLICY_VIOLATION);
  expect(await ada.send({ type: 'addBot' })).toMatchObject({ ok: true });
});

test('a slow reader gets every patch as it was made', async () => {
  const [ada] = await site.lobby(['Ada']);
  const slow = await site.connect(ada.code);
  const names = [];
  slow.on('moved', ({ snapshot }) => names.push(snapshot.table.seats.s1.name));
  const { _socket: sendQueue } = (await peerOf(slow)).socket;
  sendQueue.cork();
  const sent = Array.from({ length: 20 }, (_, n) => `Name ${n}`);
  for (const name of sent) await ada.send({ type: 'restyle', name, counter: 'sun' });
  sendQueue.uncork();
  await eventually(() => expect(names).toHaveLength(sent.length));
  expect(names).toEqual(sent);
});

test('a socket that never sends its first frame has nothing queued for it, and is dropped', async () => {
  const [ada] = await site.lobby(['Ada']);
  const { room, sessionId } = await reserve(site.url, ada.code, { token: newToken() });
  vi.useFakeTimers({ toFake: ['setTimeout'], shouldAdvanceTime: true });
  const socket = new WebSocket(`${site.url}${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  await once(socket, 'message');
  await ada.send({ type: 'addBot' });
  const silent = (await site.running.rooms.wake(ada.code)).clients.getById(sessionId);
  expect(silent._enqueuedMessages).toEqual([]);
  vi.advanceTimersByTime(ARRIVAL_SECONDS * 1000);
  expect((await once(socket, 'close'))[0]).toBe(1006);
});

test('a state larger than the encoder’s buffer arrives whole, and so do the patches after it', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  vi.spyOn(Encoder, 'BUFFER_SIZE', 'get').mockReturnValue(64);
  const [ada] = await site.game(['Ada']);
  const late = await site.connect(ada.code);
  const { move } = await ada.send({ type: 'pause', on: true });
  const { table } = await late.until(({ table }) => table.move === move);
  expect(warn.mock.calls[0][0]).toContain('buffer overflow');
  expect([table.paused, table]).toEqual([true, ada.snapshot.table]);
});

test('whoever joins a room that moved while it was empty is sent the present', async () => {
  const [ada] = await site.lobby(['Ada']);
  const room = await site.running.rooms.wake(ada.code);
  const { person } = ada.snapshot;
  // This keeps the room awake.
  await reserve(site.url, ada.code, { token: newToken() });
  ada.leave();
  await eventually(() => expect(room.clients).toHaveLength(0));
  await room.live.submit({ by: person, command: { type: 'addBot' } });
  expect((await site.connect(ada.code, ada.token)).snapshot.table.seating).toEqual(['s1', 's2']);
});

test('a reservation that is never used does not hold up a restart', async () => {
  const [ada] = await site.lobby(['Ada']);
  (await site.running.rooms.wake(ada.code)).setSeatReservationTime(3600);
  await reserve(site.url, ada.code, { token: newToken() });
  const rejoined = new Promise((resolve) => ada.on('joined', resolve));
  await site.stop();
  await site.start();
  expect((await rejoined).snapshot.seat).toBe('s1');
});
