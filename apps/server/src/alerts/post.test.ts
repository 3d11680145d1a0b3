import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { MockService } from '../../testing/mock-service.ts';
import { post } from './post.ts';

const closers = [];
afterEach(() => {
  for (const close of closers.splice(0)) close();
});

/** A port that does `act` with each connection once it has been spoken to. */
async function portThat(act) {
  const server = createServer((socket) => socket.on('error', () => {}).once('data', () => act(socket)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close());
  return { port: server.address().port, server };
}

const send = (url, patience = undefined) => post({ url, headers: {}, body: 'news', gone: [410] }, patience);

test.each([
  ['is reset', (socket) => socket.resetAndDestroy()],
  ['is closed', (socket) => socket.end()],
  ['is answered with something else', (socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n')],
])('a request whose TLS handshake %s is tried again', async (_, act) => {
  const { port } = await portThat(act);
  expect((await send(`https://127.0.0.1:${port}/`)).is).toBe('retry');
});

test('running out of time before the connection opens is tried again, and after it is not', async () => {
  const { port } = await portThat(() => {});
  expect((await send(`https://127.0.0.1:${port}/`, 100)).is).toBe('retry');
  expect((await send(`http://127.0.0.1:${port}/`, 1000)).is).toBe('unknown');
});

test('a connection that is refused is tried again, and one reset after the request is not', async () => {
  const { port, server } = await portThat((socket) => socket.resetAndDestroy());
  expect((await send(`http://127.0.0.1:${port}/`)).is).toBe('unknown');
  await once(server.close(), 'close');
  expect((await send(`http://127.0.0.1:${port}/`)).is).toBe('retry');
});

test.each([
  ['2', 2000],
  ['soon', 0],
  ['-5', 0],
  ['1e400', 24 * 3_600_000],
])('Retry-After: %s is a wait of %d ms', async (header, waitMs) => {
  const service = await new MockService().start();
  closers.push(() => service.close());
  service.answers.push({ status: 429, headers: { 'retry-after': header } });
  expect(await send(service.origin)).toEqual({ is: 'retry', waitMs, everywhere: false });
});
