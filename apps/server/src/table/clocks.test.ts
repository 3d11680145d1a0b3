import { suggest } from '@monster-trainer/bots';
import { seededRandom } from '@monster-trainer/engine/core';
import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const advice = (t) => suggest(t.table.state, 's1', seededRandom(1));
const botPlays = (t) =>
  t.fromServer({ type: 'botPlays', seat: 's1', decision: t.seat('Ada').decision, command: advice(t) });

/** Ada alone, on her first turn, with 30 seconds for it. */
function timed() {
  const t = new TestTable(['Ada'], { turnSeconds: 30 }, 'monster-trainer').start();
  t.play('Ada', advice(t));
  return t;
}

test('there are no clocks unless the host sets a timer, and none for bots', () => {
  const t = new TestTable(['Ada']);
  t.ask('Ada', { type: 'addBot' });
  expect(t.start().table.clocks).toEqual({});
  t.ask('Ada', { type: 'setSettings', settings: { turnSeconds: 600 } });
  expect(t.table.clocks).toEqual({ s1: 600_000 });
});

test('building a character gets three minutes, however short the timer', () => {
  expect(new TestTable(['Ada'], { turnSeconds: 5 }).start().table.clocks).toEqual({ s1: 180_000 });
});

test('each decision gets the whole time', () => {
  const t = timed().wait(20_000);
  t.play('Ada', advice(t));
  expect(t.table.clocks).toEqual({ s1: 30_000 });
});

test('a bot decides when the time is up, and not a moment before', () => {
  const t = timed();
  expect(botPlays(t.wait(29_999))).toBe('stale');
  expect(botPlays(t.wait(1))).toBe('ok');
  expect(t.notices).toEqual([{ type: 'timedOut', name: 'Ada' }]);
  expect(t.seat('Ada').covered).toBe(false);
});

test('a player who is away when their time is up is covered for, so the others wait only once', () => {
  const t = timed().leave('Ada');
  botPlays(t.wait(30_000));
  expect(t.seat('Ada').covered).toBe(true);
});

test('running out of time twice in a row becomes cover, and a move in between forgives the first', () => {
  const t = timed();
  const timeOut = () => {
    do botPlays(t.wait(30_000));
    while (t.notices.length === 0);
    return t.seat('Ada').covered;
  };
  expect(timeOut()).toBe(false);
  t.play('Ada', advice(t));
  expect([timeOut(), timeOut()]).toEqual([false, true]);
});

test('a pause charges nobody', () => {
  const t = timed();
  t.wait(10_000).ask('Ada', { type: 'pause', on: true });
  t.wait(3_600_000).ask('Ada', { type: 'pause', on: false });
  expect(t.table.clocks).toEqual({ s1: 20_000 });
});

test('renaming, switching cover and saving the same timer again win no time', () => {
  const t = timed();
  const answers = [
    t.wait(1000).play('Ada', { type: 'rename', monster: t.table.state.trainers.s1.team[0].id, name: 'Slow' }),
    t.wait(1000).ask('Ada', { type: 'cover', seat: 's1', on: true }),
    t.wait(1000).ask('Ada', { type: 'cover', seat: 's1', on: false }),
    t.wait(1000).ask('Ada', { type: 'setSettings', settings: { turnSeconds: 30 } }),
  ];
  expect(answers).toEqual(['ok', 'ok', 'ok', 'ok']);
  expect(t.table.clocks).toEqual({ s1: 26_000 });
});
