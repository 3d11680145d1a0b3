import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ARRIVAL_SECONDS, Guest } from './guest.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([false, true])('a socket is kept, and sent to, only once it has arrived (%s)', (arrived) => {
  const ref = Object.assign(new EventEmitter(), { terminate: vi.fn(), ping() {} });
  const enqueueRaw = vi.fn();
  const guest = Object.assign(new Guest({ ref, leave() {}, enqueueRaw }, { person: 'Ada', name: '' }), { arrived });
  guest.client.enqueueRaw(Buffer.of(1));
  vi.advanceTimersByTime(ARRIVAL_SECONDS * 1000);
  expect([enqueueRaw.mock.calls.length, ref.terminate.mock.calls.length]).toEqual(arrived ? [1, 0] : [0, 1]);
});
