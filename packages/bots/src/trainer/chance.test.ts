import { seededDice, seededRandom, streamOf } from '@monster-trainer/engine/core';
import { monsterTrainer, PRESETS, rivalFor, rollRival, rollWild, winnerOf } from '@monster-trainer/engine/trainer';
import { find, monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { chanceAgainst, chanceToWin } from './chance.ts';
import { bestPlay, THE_WIN_ALONE } from './fight/choose.ts';
import { modelOf } from './fight/position.ts';

// The full calibration in docs/bots.md.
const CALIBRATING = process.env.npm_lifecycle_event === 'calibrate';
const [MATCH_UPS, BATTLES] = CALIBRATING ? [50, 2000] : [4, 500];

const facing = (own, found, trainer = {}) =>
  scene({ ann: { team: [own], ...trainer }, bob: {} }).offer('ann', found).game;

/** Fights the find on the real rules, as the Hard bot would for the win alone. Battles repeat positions, so its answers are remembered. */
function fight(start, found, world, answers) {
  let game = start;
  for (let command = { type: 'battle', find: found.monster.id }; ; ) {
    const { state, events } = monsterTrainer.apply(game, { by: 'seat', seat: 'ann', command }, world);
    if (events.some(({ event }) => event.type === 'battleEnded')) {
      return events.some(
        ({ event }) => event.type === 'battleEnded' && winnerOf(game.battles.ann, event.result) === 'home',
      );
    }
    game = state;
    const battle = game.battles.ann;
    const wear = [battle.home, battle.away].map((side) => [
      side.monster.health,
      side.suffered,
      side.wearied,
      side.specialUses,
    ]);
    const key = [battle.tell, battle.advantage, ...wear].join();
    if (!answers.has(key)) {
      answers.set(
        key,
        bestPlay(...modelOf(game.rulings, 'best', battle, 'home'), battle.tell, THE_WIN_ALONE, seededRandom(0)),
      );
    }
    command = answers.get(key);
  }
}

/** Generated match-ups that could go either way: those are where an estimate can be far off. */
function* closeMatchUps(kind) {
  const roll = streamOf(seededDice(7), kind);
  for (let index = 0; ; index++) {
    const rival = (id) => rivalFor({ options: PRESETS.classic }, rollRival(roll, id, 0, 1), index % 7);
    const own = { ...(index % 2 ? rollWild(roll, 'own') : rival('own').monster), fame: index % 3 };
    const found = kind === 'wild' ? { monster: rollWild(roll, 'foe'), rival: null } : rival('foe');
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

test('Fame lowers the chance against a rival, and not against a wild Monster', () => {
  const lost = (found) => {
    const [unknown, famous] = [0, 3].map((fame) =>
      chanceAgainst(facing(monster({ fame }), found), 'ann', 'pet', found),
    );
    return unknown - famous;
  };
  expect(lost(find({ stats: { dashing: 5 } }, {}))).toBeGreaterThan(0.1);
  expect(lost(find({ stats: { dashing: 5 } }))).toBe(0);
});

test('a duel between twins is won a little under half the time, since it may be drawn', () => {
  const table = scene({ ann: {}, bob: {} }).play('ann', { type: 'duel', monster: 'pet', target: 'bob' }, 0);
  const chance = chanceToWin(table.game.rulings, table.game.battles.ann);
  expect(chance).toBeGreaterThan(0.38);
  expect(chance).toBeLessThan(0.52);
});

test('a fainted Monster has no chance', () => {
  const found = find({ stats: { health: 1 } });
  expect(chanceAgainst(facing(monster({ id: 'own', health: 0 }), found), 'ann', 'own', found)).toBe(0);
});
