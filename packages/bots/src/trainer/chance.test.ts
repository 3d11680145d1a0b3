import { seededDice, seededRandom, streamOf } from '@monster-trainer/engine/core';
import { monsterTrainer, rollRival, rollWild } from '@monster-trainer/engine/trainer';
import { find, monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { chanceAgainst, chanceToWin } from './chance.ts';
import { hint } from './hard/hint.ts';

// The full calibration in docs/bots.md.
const CALIBRATING = process.env.npm_lifecycle_event === 'calibrate';
const [MATCH_UPS, BATTLES] = CALIBRATING ? [50, 3000] : [6, 600];

const facing = (own, found, trainer = {}) =>
  scene(
    { ann: { team: [own], ...trainer } },
    { turns: { ann: { step: 'finds', active: own.id, finds: [found], battled: [] } } },
  ).game;

/** Fights the find on the real rules, as the bot would. Battles repeat positions, so its answers are remembered. */
function fight(start, found, world, answers) {
  let game = start;
  for (let command = { type: 'battle', find: found.monster.id }; ; ) {
    const { state, events } = monsterTrainer.apply(game, { by: 'seat', seat: 'ann', command }, world);
    if (events.some(({ event }) => event.type === 'battleEnded')) {
      return events.some(({ event }) => event.type === 'earnedMarks');
    }
    game = state;
    const { home, away, round, first, advantage } = game.battles.ann;
    const key = [
      round,
      first,
      advantage,
      ...[home, away].map((f) => [f.monster.health, f.suffered, f.specialUsed]),
    ].join();
    if (!answers.has(key)) answers.set(key, hint(game, 'ann', seededRandom(0)));
    command = answers.get(key);
  }
}

/** Generated match-ups that could go either way: those are where an estimate can be far off. */
function* closeMatchUps(kind) {
  const roll = streamOf(seededDice(7), kind);
  for (let index = 0; ; index++) {
    const own = { ...(index % 2 ? rollWild(roll, 'own') : rollRival(roll, 'own', index % 7, 10)).monster };
    const found = kind === 'wild' ? rollWild(roll, 'foe') : rollRival(roll, 'foe', index % 7, 10);
    const game = facing(own, found);
    const estimate = chanceAgainst(game, 'ann', 'own', found);
    if (estimate > 0.1 && estimate < 0.9) yield { game, found, estimate };
  }
}

test.each(['wild', 'rival'])(
  'the chance against a %s find is within 5 points of battles on the real rules',
  (kind) => {
    const world = { dice: seededDice(1), now: 0 };
    const errors = [];
    for (const { game, found, estimate } of closeMatchUps(kind)) {
      const answers = new Map();
      const wins = Array.from({ length: BATTLES }, () => fight(game, found, world, answers)).filter(Boolean).length;
      if (errors.push(100 * Math.abs(estimate - wins / BATTLES)) === MATCH_UPS) break;
    }
    const mean = errors.reduce((sum, error) => sum + error) / errors.length;
    if (CALIBRATING) {
      console.log(
        `${kind}: mean error ${mean.toFixed(1)} points, worst ${Math.max(...errors).toFixed(1)}, ${errors.filter((error) => error >= 5).length} of 5 or more`,
      );
    }
    // The battles are a sample too: allow two of its standard errors for the worst match-up.
    expect(Math.max(...errors)).toBeLessThan(5 + 100 / Math.sqrt(BATTLES));
    expect(mean).toBeLessThan(3);
  },
  600_000,
);

test('a Special attack that a disobedient Monster gets in late still counts', () => {
  const stats = { attacking: 5, defending: 7, dashing: 5, health: 6, wildness: 9, special: 8 };
  const own = monster({ id: 'own', type: 'stealthy', special: 'skinning', base: 4, stats });
  const theirs = { attacking: 3, defending: 5, dashing: 7, health: 4, wildness: 4, special: 7 };
  const found = find({ type: 'amphibious', special: 'glory', base: 2, stats: theirs }, { training: 7 });
  const [game, world, answers] = [facing(own, found), { dice: seededDice(1), now: 0 }, new Map()];
  const wins = Array.from({ length: 1500 }, () => fight(game, found, world, answers)).filter(Boolean).length;
  expect(Math.abs(chanceAgainst(game, 'ann', 'own', found) - wins / 1500)).toBeLessThan(0.04);
});

test('a wild Monster that is sure to escape is not a likely win', () => {
  const own = monster({ id: 'own', stats: { attacking: 4, defending: 30, dashing: 1 } });
  const chance = (dashing) => {
    const found = find({ stats: { health: 40, defending: 1, dashing } });
    // With no Training to speak of, it cannot be caught first.
    return chanceAgainst(facing(own, found, { skills: { urban: 3, country: 3, training: 0 } }), 'ann', 'own', found);
  };
  expect(chance(1)).toBeGreaterThan(0.3);
  expect(chance(20)).toBeLessThan(0.01);
});

test('a fainted Monster has no chance, and a battle at its last Capture roll is won', () => {
  const found = find({ stats: { health: 1 } });
  expect(chanceAgainst(facing(monster({ id: 'own', health: 0 }), found), 'ann', 'own', found)).toBe(0);
  const table = scene({ ann: {} }).meet(found);
  table.play('ann', { type: 'attack' }, 1, 0);
  expect(chanceToWin(table.game.rulings, table.game.battles.ann)).toBe(1);
});
