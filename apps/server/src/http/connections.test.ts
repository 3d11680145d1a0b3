import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { newToken } from '@monster-trainer/client';
import { afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { eventually } from '../../testing/eventually.ts';
import { playOn, TestSite } from '../../testing/site.ts';

const [HERE, THERE] = ['192.0.2.1', '192.0.2.2'];
let site: TestSite;
const opened = [];
afterEach(async () => {
  for (const close of opened.splice(0)) close();
  await site.close();
});

async function start(env) {
  site = await new TestSite(env).start();
}

/** A connection that then stays idle. With `from`, it first makes a request as a proxy would for that visitor. */
async function idle(from?: string) {
  const socket = connect(site.running.port, '127.0.0.1').on('error', () => {});
  opened.push(() => socket.destroy());
  await once(socket, 'connect');
  if (!from) return socket.resume();
  // The request is never finished, so no timeout for kept-alive connections closes it.
  socket.write(
    `POST /api/games HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: ${from}\r\nContent-Type: application/json\r\n` +
      'Content-Length: 9\r\nExpect: 100-continue\r\n\r\n',
  );
  await once(socket, 'data');
  return socket.resume();
}

async function many(count, open) {
  const all = [];
  while (all.length < count) all.push(await open());
  return all;
}

/** Joins a table through a proxy, and returns the refusal's code if there is one. */
async function enter(code, from, token = newToken()) {
  const { body } = await site.call(`games/${code}/join`, { token }, from);
  if (body.error) return body.error.code;
  const { room, sessionId } = body;
  const url = `${site.url.replace('http', 'ws')}${room.processId}/${room.roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(url, { headers: { 'x-forwarded-for': from } });
  opened.push(() => socket.terminate());
  await once(socket, 'message');
  return 'in';
}

const closed = (sockets) => sockets.map(({ destroyed }) => destroyed);

test('an address keeps only its latest connections, and is still answered', async () => {
  await start({ CONNECTIONS_PER_ADDRESS: '3', TRUST_PROXY: 'none' });
  const sockets = await many(5, idle);
  await eventually(() => expect(closed(sockets)).toEqual([true, true, false, false, false]));
  expect((await site.call('games')).status).toBe(200);
});

test('behind a proxy each visitor has a cap of their own, and the proxy has none', async () => {
  await start({ CONNECTIONS_PER_ADDRESS: '2' });
  const others = [await idle(THERE), ...(await many(4, idle))];
  const sockets = await many(3, () => idle(HERE));
  await eventually(() => expect(closed(sockets)).toEqual([true, false, false]));
  expect(closed(others)).not.toContain(true);
});

test('a flood of idle connections drops no player, and keeps none out', async () => {
  await start({ CONNECTIONS: '8' });
  const [ada] = await site.game(['Ada']);
  const upsets = [];
  ada.on('status', (status) => upsets.push(status));
  const flood = await many(40, idle);
  await eventually(() => expect(closed(flood).filter((is) => !is)).toHaveLength(7));
  await playOn(ada, 1);
  expect(upsets).toEqual([]);
  await site.connect(ada.code, ada.token);
});

test.each([
  ['the server', { CONNECTIONS: '8' }, 5, 'roomFull'],
  ['an address', { CONNECTIONS_PER_ADDRESS: '8' }, 6, 'in'],
])('when spectators have filled their part of %s, a player still gets in', async (_, env, room, elsewhere) => {
  await start(env);
  const [{ code, token }] = await site.lobby(['Ada']);
  expect(await many(room + 1, () => enter(code, HERE))).toEqual([...Array(room).fill('in'), 'roomFull']);
  expect([await enter(code, THERE), await enter(code, HERE, token)]).toEqual([elsewhere, 'in']);
});

test.each([
  [{ CONNECTIONS: '2' }, /^HTTP\/1.1 503 .*"unavailable".*The server is full/s],
  [{ CONNECTIONS_PER_ADDRESS: '2', TRUST_PROXY: 'none' }, /^HTTP\/1.1 429 .*"tooManyRequests".*your network/s],
])('with %j and every place at a table, a newcomer is told why they are refused', async (env, answer) => {
  await start(env);
  await site.lobby(['Ada', 'Bo']);
  const socket = connect(site.running.port, '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\nHost: x\r\n\r\n');
  expect(await text(socket)).toMatch(answer);
});

test('a socket that asks for its upgrade as the server stops is closed', async () => {
  await start({});
  const { rooms } = site.running;
  const socket = await idle();
  socket.write('GET /a/b HTTP/1.1\r\nHost: x\r\n');
  await site.call('games');
  const close = rooms.close.bind(rooms);
  rooms.close = async () => {
    await close();
    socket.write('Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
    await once(rooms.server.transport.server, 'upgrade');
  };
  await site.stop();
  await eventually(() => expect(socket.destroyed).toBe(true));
});
