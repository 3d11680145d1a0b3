import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import { isCity, monsterTrainer, PACES, PRESETS } from '@monster-trainer/engine/trainer';
import { find, monster, scene, TELL } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { play } from '../core/sim/play.ts';
import { surpriseBuild } from './build.ts';
import { trainerBots } from './levels.ts';
import { hint, normalBot, suggest } from './planner.ts';
import { study } from './study.ts';
import { winChances } from './win-chances.ts';

const random = seededRandom(0);
const sized = (size, sketch = {}) =>
  monster({ stats: { attacking: size, defending: size, dashing: size, health: size }, ...sketch });
const EVEN_FOE = { stats: { attacking: 7, defending: 7, dashing: 7 } };

test.each([
  ['tough', { attacking: 5, defending: 9, dashing: 3 }, 'guard'],
  ['fierce', { attacking: 13, defending: 3, dashing: 3 }, 'attack'],
  ['quick', { attacking: 3, defending: 3, dashing: 15 }, 'outflank'],
])('a %s Monster has its own answer to an Attack', (_, stats, type) => {
  const { game } = scene({ ann: { team: [monster({ stats })] } }).meet(find(EVEN_FOE, {}), TELL.attack);
  expect(hint(game, 'ann', random).type).toBe(type);
});

test.each([suggest, hint])('it catches a strong wild Monster that another blow would knock out', (advise) => {
  const { game } = scene({ ann: {} }).meet(find({ ...EVEN_FOE, base: 5, health: 1 }), TELL.guard);
  expect(advise(game, 'ann', random)).toEqual({ type: 'capture' });
});

test.each([suggest, hint])('it battles for two Ranks when it can, and walks away from the hopeless', (advise) => {
  const table = (size) =>
    scene({ ann: { team: [sized(size)] } }).offer(
      'ann',
      find({ ...EVEN_FOE, id: 'low' }, {}),
      find({ ...EVEN_FOE, id: 'high' }, { rank: 6 }),
    );
  expect(advise(table(12).game, 'ann', random)).toEqual({ type: 'battle', find: 'high' });
  expect(advise(table(2).game, 'ann', random)).toEqual({ type: 'walkAway' });
});

const crowded = () => {
  const team = [
    sized(12),
    ...['b', 'c', 'd'].map((id, index) => sized(11 - index, { id, base: 2 })),
    sized(2, { id: 'weak', base: 1 }),
  ];
  return scene({ ann: { team, coins: 0, skills: { urban: 3, country: 7, training: 7 } } });
};

test.each([suggest, hint])('told which Monster is to be Active, it names no other for an option', (advise) => {
  const { game } = crowded().play('ann', { type: 'ranch', monster: 'd' });
  expect([advise(game, 'ann', random).monster === 'weak', advise(game, 'ann', random, 'weak').monster]).toEqual([
    false,
    'weak',
  ]);
});

test('Hard gives a spare Monster to the ranch, but never the Active one, and Normal keeps them all', () => {
  const { game } = crowded();
  expect([undefined, 'weak'].map((active) => hint(game, 'ann', random, active))).toEqual(
    ['weak', 'd'].map((id) => ({ type: 'ranch', monster: id })),
  );
  expect(suggest(game, 'ann', random).type).not.toBe('ranch');
});

test('it sends to each leg of the title match the Type that beats it', () => {
  const team = ['flying', 'lumbering'].map((type) => sized(13, { id: type, type }));
  const foes = ['amphibious', 'stealthy'].map((type) => sized(11, { id: type, type }));
  const titleholder = { rival: find({}, { rank: 7 }).rival, team: foes };
  const { game } = scene({ ann: { rank: 6, team, coins: 0 } }, { options: { champion: 7 }, titleholder });
  const { type, monster: own, foe } = hint(game, 'ann', random);
  expect([type, foe]).toEqual(['title', { flying: 'stealthy', lumbering: 'amphibious' }[own]]);
});

test('in a duel it mixes its moves', () => {
  const { game } = scene({ ann: { team: [sized(8)] }, bob: { team: [sized(8)] } }).play(
    'ann',
    { type: 'duel', monster: 'pet', target: 'bob' },
    0,
  );
  expect(new Set(Array.from({ length: 30 }, () => hint(game, 'bob', random).type)).size).toBeGreaterThan(1);
});

test('a bot takes a good trade and refuses a bad one, and the bot that stands in for a person does neither', async () => {
  const offered = (size) => {
    const table = scene({
      ann: { team: [sized(12), sized(size, { id: 'given' })] },
      bob: { team: [sized(7, { id: 'taken' })] },
    });
    return monsterTrainer.view(
      table.play('ann', { type: 'offerTrade', target: 'bob', give: 'given', take: 'taken', coins: 0 }).game,
      'bob',
    );
  };
  expect([10, 4].map((size) => trainerBots.easy.volunteer(offered(size)).accept)).toEqual([true, false]);
  expect(normalBot.volunteer).toBeUndefined();
});

test('surprise builds are legal, varied and placed in a city', () => {
  const world = { dice: seededDice(1), now: 0 };
  const { state } = monsterTrainer.setup(PRESETS.classic, ['ann', 'bob'], world);
  const builds = Array.from({ length: 60 }, () => surpriseBuild(state, 'ann', random));
  for (const command of builds) {
    expect([
      monsterTrainer.apply(state, { by: 'seat', seat: 'ann', command }, world).ok,
      isCity(state.map, command.place),
    ]).toEqual([true, true]);
  }
  expect(new Set(builds.map(({ special }) => special)).size).toBe(9);
});

test.each(PACES)('%s, every bot plays a legal game to its end, and the chances add up all the way', async (pace) => {
  const options = { ...PRESETS.quick, pace, shape: 'ring' };
  const enough = (game) => {
    if (game.round % 4 === 0)
      expect(Object.values(winChances(game)).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    return false;
  };
  const { outcome } = await play({
    ruleset: monsterTrainer,
    options,
    bots: study.bots,
    seed: 1,
    mostCommands: 5000,
    enough,
  });
  expect(outcome.winners).not.toEqual([]);
});

test.each(['easy', 'normal', 'hard'])('%s finishes a game alone, whatever the Champion Rank', async (level) => {
  for (const [seed, champion] of [3, 8, 20].entries()) {
    const options = { ...PRESETS.quick, width: 4, height: 4, champion };
    const { outcome } = await play({
      ruleset: monsterTrainer,
      options,
      bots: { ann: trainerBots[level] },
      seed,
      mostCommands: 6000,
    });
    expect(outcome).toEqual({ winners: ['ann'] });
  }
});

test('each handicapped bot keeps to its handicap', async () => {
  const seen = { 'no-hunt': new Set(), 'always-attack': new Set(), textbook: new Set() };
  const bots = Object.fromEntries(Object.keys(seen).map((name) => [name, study.bots[name]]));
  const watch = (seat, _, events) => {
    for (const { type, battle, plays, tell } of events) {
      if (seat === 'no-hunt' && type === 'battleBegan') seen[seat].add(battle.kind);
      if (seat === 'no-hunt' || !tell || !plays || ['capture', 'escape'].includes(plays.home.type)) continue;
      seen[seat].add(seat === 'textbook' ? `${tell} ${plays.home.type}` : plays.home.type);
    }
  };
  await play({
    ruleset: monsterTrainer,
    options: { ...PRESETS.classic, titleMatch: false },
    bots,
    seed: 2,
    mostCommands: 5000,
    watch,
  });
  expect([seen['no-hunt'].has('rival'), seen['no-hunt'].has('wild'), [...seen['always-attack']]]).toEqual([
    true,
    false,
    ['attack'],
  ]);
  expect([...seen.textbook].filter((pair) => !/^(specialAttack|escape)/.test(pair)).sort()).toEqual([
    'attack guard',
    'guard outflank',
    'outflank attack',
  ]);
});

test('a player who is ahead in Rank and strength has the better chance', () => {
  const { ann, bob } = winChances(scene({ ann: { rank: 5, team: [sized(11)] }, bob: {} }).game);
  expect(ann).toBeGreaterThan(4 * bob);
});

test('a Trainer who lacks a Monster for the title match does not travel on the spot, turn after turn', async () => {
  let longest = 0;
  for (let seed = 0; seed < 60; seed++) {
    const stays = { ann: 0, bob: 0 };
    await play({
      ruleset: monsterTrainer,
      options: { ...PRESETS.quick, champion: 3 },
      bots: { ann: normalBot, bob: normalBot },
      seed,
      mostCommands: 2000,
      watch(seat, command, events) {
        if (['travel', 'spendMarks'].includes(command.type)) return;
        const stayed =
          command.type === 'move' && events.some(({ type, path }) => type === 'moved' && path.length === 1);
        stays[seat] = stayed ? stays[seat] + 1 : 0;
        longest = Math.max(longest, stays[seat]);
      },
    });
  }
  expect(longest).toBeLessThanOrEqual(2);
});
