import { EventEmitter } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { PINGS, SendQueue, SPECTATORS_AT_ONCE } from './send-queue.ts';

afterEach(() => vi.useRealTimers());

/** Each write to it is logged as its name and its messages. */
function socketOf(name, writes = []) {
  const corked = [];
  return Object.assign(new EventEmitter(), {
    OPEN: 1,
    readyState: 1,
    bufferedAmount: 0,
    send: (data) => corked.push(data),
    ping: vi.fn(),
    terminate: vi.fn(),
    _socket: { cork() {}, uncork: () => writes.push([name, ...corked.splice(0)]) },
  });
}

test('a move is one write to each socket: the players’ first, and a crowd’s in later turns of the event loop', async () => {
  const writes = [];
  const crowd = Array.from({ length: 3 * SPECTATORS_AT_ONCE }, (_, at) => at);
  const sockets = [...crowd, 'player'].map((name) => socketOf(name, writes));
  const sendQueues = sockets.map((socket) => new SendQueue(socket));
  sendQueues.at(-1).urgent = true;
  for (const message of ['patch', 'moved']) for (const sendQueue of sendQueues) sendQueue.send(message);
  await new Promise((resolve) => process.nextTick(resolve));
  expect(writes).toHaveLength(1 + SPECTATORS_AT_ONCE);
  await eventually(() => expect(writes).toEqual(['player', ...crowd].map((name) => [name, 'patch', 'moved'])));
  for (const socket of sockets) socket.emit('close');
});

test('a socket is dropped once it stops answering pings, and not while it answers', () => {
  vi.useFakeTimers();
  const [answering, silent] = ['answering', 'silent'].map((name) => socketOf(name));
  answering.ping = () => answering.emit('pong');
  for (const socket of [answering, silent]) new SendQueue(socket);
  vi.advanceTimersByTime(PINGS.everyMs * PINGS.unanswered);
  expect(silent.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(PINGS.everyMs);
  expect([answering.terminate.mock.calls.length, silent.terminate.mock.calls.length]).toEqual([0, 1]);
});
