import { pick, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { isCity, monsterTrainer, PACES, PRESETS } from '@monster-trainer/engine/trainer';
import { find, monster, scene, WILDERNESS } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { randomBot } from '../../core/bot.ts';
import { surpriseBuild } from '../build.ts';
import { suggest } from './suggest.ts';

const noRandom = () => expect.unreachable('Only a build may be random');
const hint = (table, seat = 'ann') => suggest(table.game, seat, noRandom);
const sized = (dice, stats = {}) => ({ attacking: dice, defending: dice, dashing: dice, health: dice, ...stats });
const strong = (sketch) => monster({ stats: sized(14), ...sketch });
const alone = (ann, change) => scene({ ann }, change);
const rival = (id, dice, rank = 2) => find({ id, stats: sized(dice) }, { rank });

test('it seeks with its strongest Monster when that is ready, and trains when it is not', () => {
  expect(hint(alone({ team: [monster(), strong({ id: 'ace' })] }))).toEqual({ type: 'seek', monster: 'ace' });
  expect(hint(alone({ rank: 8 }))).toEqual({ type: 'train', monster: 'pet' });
});

test('it picks the Type that beats a left rival', () => {
  const team = [monster(), monster({ id: 'mole', type: 'digging' })];
  const left = { 0: { ...find({ stats: sized(5) }, {}), left: true } };
  expect(hint(alone({ team }, { left }))).toEqual({ type: 'seek', monster: 'mole' });
});

test('it rests a badly hurt ace', () => {
  expect(hint(alone({ rank: 9, team: [strong({ health: 1, stats: sized(16) })] })).type).toBe('rest');
});

test('it leaves a city whose pennant it holds, on its Riding Monster, for one it lacks', () => {
  const table = alone({ pennants: [0], team: [strong({ special: 'glory' }), monster({ id: 'horse' })] });
  expect(hint(table)).toEqual({ type: 'travel', monster: 'horse' });
  expect(hint(table.play('ann', hint(table), 3))).toEqual({ type: 'move', to: 3 });
});

test('with little Training it hunts in the wilderness, and studies in a city', () => {
  const skills = { urban: 5, country: 7, training: 3 };
  expect(
    hint(alone({ skills, rank: 9, coins: 0, place: WILDERNESS, team: [monster({ stats: sized(10) })] })).type,
  ).toBe('hunt');
  const farBehind = alone({ skills, rank: 9, coins: 3, team: [monster({ stats: sized(3) })] });
  expect(hint(farBehind)).toMatchObject({ type: 'study', skill: 'training' });
});

test('it tames a Monster that disobeys before buying it anything else', () => {
  const ann = {
    skills: { urban: 5, country: 7, training: 3 },
    team: [strong({ marks: 3, stats: sized(12, { wildness: 6 }) })],
  };
  expect(hint(alone(ann))).toEqual({ type: 'spendMarks', monster: 'pet', stat: 'wildness' });
});

test('it battles for two Ranks when it can, and walks away from the hopeless', () => {
  expect(hint(alone({ team: [strong()] }).offer('ann', rival('low', 5), rival('high', 8, 5))).find).toBe('high');
  expect(hint(alone({}).offer('ann', rival('giant', 15)))).toEqual({ type: 'walkAway' });
});

test('it leaves a rival that it could beat once healed, and no other', () => {
  const left = (...finds) =>
    hint(
      alone({ team: [monster({ health: 1 })] })
        .offer('ann', ...finds)
        .play('ann', { type: 'walkAway' }),
    ).find;
  expect([left(rival('giant', 15), rival('fair', 5)), left(rival('giant', 15))]).toEqual(['fair', null]);
});

test('it duels a weaker player only when a Rank is at stake', () => {
  const option = (rank) => hint(scene({ ann: { team: [strong()] }, bob: { rank } })).type;
  expect([option(3), option(1)]).toEqual(['duel', 'seek']);
});

test("it defends with the Type that beats the challenger's", () => {
  const table = scene({ ann: {}, bob: { team: [monster(), monster({ id: 'mole', type: 'digging' })] } });
  table.play('ann', { type: 'duel', monster: 'pet' }, 0).play('ann', { type: 'challenge', target: 'bob' });
  expect(hint(table, 'bob')).toEqual({ type: 'defend', monster: 'mole' });
});

test.each([
  ['attack', {}, { stats: { dashing: 4, health: 2 } }, {}],
  ['specialAttack', { special: 'skinning', stats: sized(9, { special: 9 }) }, { stats: sized(10) }, {}],
  ['outflank', { stats: sized(9, { dashing: 14 }) }, { stats: sized(10, { dashing: 2 }) }, {}],
  ['escape', { stats: sized(2, { dashing: 9 }) }, { stats: sized(15, { dashing: 5 }) }, {}],
  ['capture', { stats: { attacking: 2 } }, { health: 1, stats: { defending: 12 } }, undefined],
])('it chooses %s when that is best', (type, own, foe, trainer) => {
  expect(hint(alone({ team: [monster(own)] }).meet(find(foe, trainer)))).toEqual({ type });
});

test('it keeps a strong seventh Monster, and gives up a weak one', () => {
  const team = [0, 1, 2, 3, 4, 5].map((n) => monster({ id: `m${n}`, base: 2, special: 'glory' }));
  const given = (dice) =>
    hint(
      alone({ team })
        .meet(find({ special: 'glory', stats: sized(dice) }))
        .play('ann', { type: 'capture' }, 1, 0),
    ).monster;
  expect([given(12), given(2)]).toEqual(['m0', 'foe']);
});

test('surprise builds are legal, varied and placed in a city', () => {
  const world = { dice: seededDice(1), now: 0 };
  const { state } = monsterTrainer.setup(PRESETS.classic, ['ann'], world);
  const builds = Array.from({ length: 80 }, (_, seed) => surpriseBuild(state, 'ann', seededRandom(seed)));
  for (const command of builds)
    expect(monsterTrainer.apply(state, { by: 'seat', seat: 'ann', command }, world).ok).toBe(true);
  expect(builds.filter(({ place }) => !isCity(state.map, place))).toEqual([]);
  const kinds = (key) => new Set(builds.map((build) => JSON.stringify(build[key]))).size;
  expect(['skills', 'monsterType', 'special'].map(kinds)).toEqual([6, 5, 9]);
});

test.each(PACES)(
  '%s, every suggestion is legal wherever a careless player has got to, and the game ends',
  async (pace) => {
    const careless = randomBot(monsterTrainer);
    for (let seed = 0; seed < 3; seed++) {
      const random = seededRandom(seed);
      const world = { dice: seededDice(seed), now: 0 };
      let { state } = monsterTrainer.setup({ ...PRESETS.quick, pace }, ['a', 'b', 'c'], world);
      for (let moves = 0; moves < 2000 && state.phase !== 'over'; moves++) {
        const seat = pick(random, monsterTrainer.waitingOn(state));
        const strays = !state.trainers[seat] || (moves < 300 && random() < 0.5);
        const command = strays
          ? await careless.decide(monsterTrainer.view(state, seat), random)
          : suggest(state, seat, noRandom);
        const applied = monsterTrainer.apply(state, { by: 'seat', seat, command }, world);
        expect(applied.refusal).toBeUndefined();
        state = applied.state;
      }
      expect(state.phase).toBe('over');
    }
  },
);
