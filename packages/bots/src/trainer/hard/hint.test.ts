import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import { monsterTrainer, PACES, PRESETS } from '@monster-trainer/engine/trainer';
import { find, monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { randomBot } from '../../core/bot.ts';
import { play } from '../../core/sim/play.ts';
import { trainerBots } from '../levels.ts';
import { winChances } from '../win-chances.ts';
import { hint } from './hint.ts';

const sized = (dice, stats = {}) => ({ attacking: dice, defending: dice, dashing: dice, health: dice, ...stats });
const rival = (sketch) => find({ stats: sized(8), ...sketch }, { rank: 5, training: 8 });
const withSpecial = (special) => ({ special, stats: sized(8, { special: 6 }) });

test.each([
  ['attack', 'a quicker rival', { stats: sized(9, { dashing: 3 }) }, rival()],
  ['outflank', 'a slower rival', { stats: sized(8, { dashing: 12 }) }, rival()],
  ['capture', 'a weary wild Monster', { stats: sized(6) }, find({ stats: sized(9), health: 3 })],
  ['escape', 'a far stronger rival', { stats: sized(4, { dashing: 9, health: 9 }) }, rival({ stats: sized(12) })],
  ['specialAttack', 'an even rival, for Stunning', withSpecial('stunning'), rival()],
  [
    'specialAttack',
    'a quicker rival, for Skinning',
    withSpecial('skinning'),
    rival({ stats: sized(8, { dashing: 11 }) }),
  ],
  [
    'specialAttack',
    'a quicker rival, for Catching',
    withSpecial('catching'),
    rival({ stats: sized(8, { dashing: 10 }) }),
  ],
  ['specialAttack', 'a rival that would Stun, for Provoking', withSpecial('provoking'), rival(withSpecial('stunning'))],
])('%s is best against %s', (type, _, own, found) => {
  const { game } = scene({ ann: { team: [monster(own)] } }).meet(found);
  expect(hint(game, 'ann', seededRandom(1))).toEqual({ type });
});

test('between them, a few games of Hard bots take every turn option', async () => {
  const unused = new Set(['makeMoney', 'travel', 'hunt', 'seek', 'duel', 'train', 'study', 'rest']);
  const bots = { a: trainerBots.hard, b: trainerBots.hard, c: trainerBots.hard, d: trainerBots.hard };
  const watch = (_, { type }) => unused.delete(type);
  for (const seed of [1, 2, 3])
    await play({ ruleset: monsterTrainer, options: PRESETS.classic, bots, seed, mostCommands: 2000, watch });
  expect([...unused]).toEqual([]);
});

test.each(PACES)('%s, each level plays a legal game beside random players, and the chances add up', async (pace) => {
  const bots = { ...trainerBots, random: randomBot(monsterTrainer) };
  const world = { dice: seededDice(1), now: 0 };
  const random = seededRandom(1);
  let { state } = monsterTrainer.setup({ ...PRESETS.quick, pace }, Object.keys(bots), world);
  for (let [seat] = monsterTrainer.waitingOn(state); seat; [seat] = monsterTrainer.waitingOn(state)) {
    const command = await bots[seat].decide(monsterTrainer.view(state, seat), random);
    const applied = monsterTrainer.apply(state, { by: 'seat', seat, command }, world);
    expect(applied.refusal).toBeUndefined();
    state = applied.state;
    expect(Object.values(winChances(state)).reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
  }
  expect(winChances(state)[state.winners[0]]).toBe(1 / state.winners.length);
});

test('a player who is ahead in Rank and strength has the better chance', () => {
  const { ann, bob } = winChances(scene({ ann: {}, bob: { rank: 6, team: [monster({ stats: sized(11) })] } }).game);
  expect(bob).toBeGreaterThan(9 * ann);
});
