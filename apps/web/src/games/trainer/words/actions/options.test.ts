import { suggest } from '@monster-trainer/bots';
import { pick, sample, seededDice, seededRandom, stepsBetween } from '@monster-trainer/engine/core';
import { isCity, monsterTrainer, offered, PRESETS, rollsIn, waitingOn } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { offersFor } from '../offers/index.ts';
import { nextCity, OPTION_ACTIONS } from './options.ts';

const apply = (game, seat, command, dice) =>
  monsterTrainer.apply(game, { by: 'seat', seat, command }, { dice, now: 0 });

/** Every decision of a three-bot game, with enough random moves to stray into the wilderness. */
function* positions(seed) {
  const [dice, random] = [seededDice(seed), seededRandom(seed)];
  let game = monsterTrainer.setup({ ...PRESETS.classic, champion: 6 }, ['s1', 's2', 's3'], { dice, now: 0 }).state;
  while (game.phase !== 'over') {
    const [seat] = waitingOn(game);
    const suggestion = suggest(game, seat, random);
    yield { game, seat, suggestion };
    const open = monsterTrainer.choices({ open: game, seat, secret: null }).filter(({ shut, free }) => !shut && !free);
    game = apply(game, seat, random() < 0.4 ? sample(pick(random, open), random) : suggestion, dice).state;
  }
}

/** Dice whose first roll succeeds where `pattern` has a bit set. */
function patterned(pattern) {
  const rest = seededDice(1);
  let rolled = false;
  return {
    roll(stream, count, sides) {
      if (rolled) return rest.roll(stream, count, sides);
      rolled = true;
      return Array.from({ length: count }, (_, die) => ((pattern >> die) & 1 ? 6 : 1));
    },
  };
}

/** What the real rules told of each option: whether it worked, and how much it gave. */
const OUTCOMES = {
  makeMoney: ({ coins }) => [coins > 0, coins],
  train: ({ marks }, { rulings }) => [marks > rulings.trainingMarks, marks],
  hunt: ({ found }) => [found > 0, found],
  seek: ({ found }) => [found > 0, found],
  rest: ({ health }) => [health > 0, health],
  duel: ({ found, roll }) => [found > 0, roll.faces.filter((face) => face === 6).length],
  travel: ({ steps }, game, trainer) => [
    steps >= stepsBetween(game.map, trainer.place, nextCity(game, trainer)?.place ?? trainer.place),
    steps,
  ],
};

test.each(Object.keys(OUTCOMES))(
  'the odds shown for %s are those of playing out every way that the dice can fall',
  (type) => {
    const open = [1, 2, 3]
      .flatMap((seed) => [...positions(seed)])
      .filter(({ game, seat }) => {
        const inCity = game.trainers[seat] && isCity(game.map, game.trainers[seat].place);
        return offered(game, seat, type).some(({ shut }) => !shut) && !(type === 'rest' && inCity);
      });
    const some = open.filter((_, index) => index % Math.ceil(open.length / 12) === 0);
    expect(some.length).toBeGreaterThan(3);
    for (const { game, seat } of some) {
      const [{ command }] = offered(game, seat, type);
      const told = (pattern) => apply(game, seat, command, patterned(pattern)).events[0].event;
      const ways = 2 ** rollsIn(told(0))[0].faces.length;
      const outcomes = Array.from({ length: ways }, (_, pattern) =>
        OUTCOMES[type](told(pattern), game, game.trainers[seat]),
      );
      const { chance, expected } = OPTION_ACTIONS[type].button(command, { game, seat, nameOf: String });
      expect(chance.is).toBeCloseTo(outcomes.filter(([worked]) => worked).length / ways, 12);
      expect(expected).toBeCloseTo(outcomes.reduce((sum, [, amount]) => sum + amount, 0) / ways, 12);
    }
  },
);

test('every button offered is accepted by the rules, every shut one is refused, and the suggestion comes first', () => {
  for (const { game, seat, suggestion } of positions(4)) {
    const active = game.trainers[seat]?.team.find(({ health }) => health > 0)?.id ?? null;
    const offers = offersFor({ game, seat, nameOf: String }, suggestion, active);
    expect(offers[0].command).toEqual(suggestion);
    for (const { command, shut, label } of offers) {
      expect(label).not.toMatch(/undefined|NaN|^$/);
      expect(apply(game, seat, command, seededDice(1)).ok).toBe(!shut);
    }
  }
});
