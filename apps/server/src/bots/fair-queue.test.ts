import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue.ts';

/** Tables that each ask again once answered, until the clock, which only their work moves, reaches `until`. */
function crowd(until) {
  const log = [];
  let now = 0;
  const queue = new FairQueue(1, () => now);
  const join = async (name, cost, seats = 1) => {
    const enqueue = queue.open();
    const work = async () => {
      await setImmediate();
      log.push(name);
      now += cost;
    };
    const seat = async () => {
      while (now < until) await enqueue(work);
    };
    await Promise.all(Array.from({ length: seats }, seat));
  };
  const turns = (name) => log.filter((other) => other === name).length;
  return { join, log, turns };
}

test('tables share the time, however long their thoughts and however many their bots', async () => {
  const { join, turns } = crowd(9000);
  await Promise.all([join('slow', 100), join('quick', 10), join('many', 10, 7)]);
  for (const used of [turns('slow') * 100, turns('quick') * 10, turns('many') * 10])
    expect(Math.abs(used - 3000)).toBeLessThanOrEqual(200);
});

test('a latecomer is served soon, and is owed nothing for the time before it came', async () => {
  const { join, log } = crowd(2000);
  const early = join('early', 10);
  while (log.length < 100) await setImmediate();
  const came = log.length;
  await Promise.all([early, join('late', 10)]);
  const next = log.slice(came, came + 20);
  expect(next.indexOf('late')).toBeLessThanOrEqual(2);
  expect(next.filter((name) => name === 'early').length).toBeGreaterThanOrEqual(8);
});

test('no more run at once than its width, and work that throws frees its place', async () => {
  const enqueue = new FairQueue(2).open();
  let [running, most] = [0, 0];
  const work = async () => {
    most = Math.max(most, ++running);
    await setImmediate();
    running--;
    throw new Error('Failed');
  };
  const results = await Promise.allSettled([() => JSON.parse(''), work, work, work, work].map(enqueue));
  expect([most, results.map(({ status }) => status)]).toEqual([2, Array(5).fill('rejected')]);
});
