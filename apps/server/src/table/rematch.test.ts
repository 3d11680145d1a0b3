import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { summaryOf } from './summary.ts';
import { whyNoEntry } from './table.ts';

/** The rematch of a game that Di watched, and from which Cy was removed. */
function rematchOf(settings) {
  const t = new TestTable(['Ada', 'Bo', 'Cy']).watch('Di').start();
  t.ask('Ada', { type: 'setSettings', settings });
  for (const person of ['Cy', 'Bo']) t.play(person, { type: 'bid', amount: 1 });
  t.ask('Ada', { type: 'kick', person: 'Cy' });
  t.play('Ada', { type: 'bid', amount: 2 });
  const { code } = t.table;
  t.ask('Bo', { type: 'rematch' });
  t.table = t.spawned;
  expect(t.table.series).toBe(code);
  return t;
}

test('the rematch of a locked table is locked: its players sit, its spectators watch, and nobody else gets in', () => {
  const t = rematchOf({ locked: true, listed: true });
  expect(['Ada', 'Di', 'Cy', 'Ed'].map((person) => whyNoEntry(t.table, person))).toEqual([
    null,
    null,
    'barred',
    'locked',
  ]);
  expect(['Ada', 'Bo', 'Di', 'Cy'].map((person) => t.sit(person))).toEqual(['ok', 'ok', 'locked', 'notSeated']);
});

test('a rematch is not listed until its host says so', () => {
  const t = rematchOf({ listed: true });
  t.sit('Bo');
  expect(summaryOf(t.table, t.game.ruleset).listed).toBe(false);
});
