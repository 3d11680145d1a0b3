import { afterEach, expect, test } from 'vitest';
import { BotThreads } from './threads.ts';

const UNRULY = new URL('../../testing/unruly-thread.js', import.meta.url);

let threads: BotThreads;
afterEach(() => threads.stop());

const ask = (role) => threads.admit()(() => ({ role }));

test('no thread starts until there is a question, and then one answers them all', async () => {
  threads = new BotThreads({ entry: UNRULY, threads: 1 });
  expect([await threads.admit()(() => null), threads.started]).toEqual([null, 0]);
  const [first, second] = await Promise.all([ask('answers'), ask('answers')]);
  expect(first.threadId).toBeGreaterThan(0);
  expect(second).toEqual(first);
});

test.each([
  ['throws', 'No idea'],
  ['dies', 'exited'],
  ['spins', 'thought for over 1000 ms'],
])('a bot that %s fails alone, and the table behind it is answered', async (role, why) => {
  threads = new BotThreads({ entry: UNRULY, threads: 1, limitMs: 1000 });
  await ask('answers');
  const [failed, next] = await Promise.allSettled([ask(role), ask('answers')]);
  expect(failed.reason.message).toContain(why);
  expect(next.value.type).toBe('answer');
});

test('a thread that cannot start fails each question, and leaves none waiting', async () => {
  threads = new BotThreads({ entry: new URL('./missing.js', UNRULY), threads: 1 });
  const results = await Promise.allSettled([ask('answers'), ask('answers')]);
  for (const { reason } of results) expect(reason.message).toContain('missing.js');
});

test('stopping ends the thought in hand and those queued, with no answer and no error', async () => {
  threads = new BotThreads({ entry: UNRULY, threads: 1 });
  await ask('answers');
  const asked = Promise.all([ask('spins'), ask('answers')]);
  await new Promise(setImmediate);
  await threads.stop();
  expect([await asked, threads.started]).toEqual([[null, null], 0]);
});
