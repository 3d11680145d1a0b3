import { find, monster, scene, TELL } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { BattleWatch, battleFigures } from './battles.ts';
import { Clock } from './clock.ts';
import { halfwayLeaderWon } from './race.ts';

test('a battle’s rounds, still rounds, harmless Attacks and knockout are counted from its events', () => {
  const watch = new BattleWatch();
  const table = scene({ ann: { team: [monster()] } }).meet(find({ stats: { health: 1 } }));
  const heard = () => {
    for (const event of table.events) watch.hear(event);
  };
  heard();
  heard(table.play('ann', { type: 'guard' }, 0, 0, TELL.attack));
  heard(table.play('ann', { type: 'attack' }, 1, 0));
  expect(battleFigures([watch.tally])).toMatchObject({
    medianBattleRounds: 2,
    stillRounds: 0.5,
    harmlessAttacks: 0.5,
    oneBlowKnockouts: 1,
    movesWhereLegal: { attack: 0.5, guard: 0.5, outflank: 0 },
  });
});

test('players think at the same time, and one who is done waits for the slowest', () => {
  const clock = new Clock();
  const order = [['a', 'b'], ['a', 'b'], ['a'], ['a'], ['a', 'b']].map((waiting) => clock.next(waiting));
  expect([order.join(''), clock.seconds, clock.waits]).toEqual(['abaaa', 24, [12]]);
});

test('those who are level at halfway share the lead', () => {
  const runners = [
    { ranks: [1, 2, 3, 3], won: 1 },
    { ranks: [1, 3, 3, 4], won: 0 },
    { ranks: [1, 1, 2, 5], won: 0 },
  ];
  expect(halfwayLeaderWon(runners)).toBe(0.5);
});
