import { suggest } from '@monster-trainer/bots';
import { pick, sample, seededDice, seededRandom, stepsBetween } from '@monster-trainer/engine/core';
import { isCity, monsterTrainer, offered, PRESETS, rollsIn, waitingOn } from '@monster-trainer/engine/trainer';
import { monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { wordEvent } from '../events.ts';
import { offersFor, withSuggestion } from '../offers/index.ts';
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

const POSITIONS = [1, 2, 3].flatMap((seed) => [...positions(seed)]);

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
  hunt: ({ found, roll }) => [roll.faces.includes(6), found],
  seek: ({ found, roll }) => [roll.faces.includes(6), found],
  rest: ({ health }) => [health > 0, health],
  travel: ({ steps }, game, trainer) => [
    steps >= stepsBetween(game.map, trainer.place, nextCity(game, trainer)?.place ?? trainer.place),
    steps,
  ],
};

test.each(Object.keys(OUTCOMES))(
  'the odds shown for %s are those of playing out every way that the dice can fall',
  (type) => {
    const open = POSITIONS.filter(({ game, seat }) => {
      const inCity = game.trainers[seat] && isCity(game.map, game.trainers[seat].place);
      const hurt = game.trainers[seat]?.team.some(({ health, stats }) => health < stats.health);
      return offered(game, seat, type).some(({ shut }) => !shut) && (type !== 'rest' || (hurt && !inCity));
    });
    const some = open.filter((_, index) => index % Math.ceil(open.length / 12) === 0);
    expect(some.length).toBeGreaterThan(3);
    for (const { game, seat } of some) {
      const [{ command }] = offered(game, seat, type);
      const told = (pattern) =>
        apply(game, seat, command, patterned(pattern)).events.find(({ event }) => event.roll).event;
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
    const deciding = { game, seat, nameOf: String };
    const offers = withSuggestion(deciding, offersFor(deciding, active), suggestion, active);
    expect(offers[0].command).toEqual(suggestion);
    for (const { command, shut, label } of offers) {
      expect(label).not.toMatch(/undefined|NaN|^$/);
      expect(apply(game, seat, command, seededDice(1)).ok).toBe(!shut);
    }
  }
});

test('a suggestion for another Monster says so, and leaves the other buttons with the Active one', () => {
  const { game } = scene({ ann: { team: [monster(), monster({ id: 'rex', name: 'Rex' })] } });
  const deciding = { game, seat: 'ann', nameOf: String };
  const [first, ...rest] = withSuggestion(
    deciding,
    offersFor(deciding, 'pet'),
    { type: 'seek', monster: 'rex' },
    'pet',
  );
  expect(first.label).toBe('Seek a challenge, with Rex');
  expect(new Set(rest.map(({ command }) => command.monster))).toEqual(new Set(['pet']));
});

test('every event of a whole game is worded with nothing missing', () => {
  for (const { game, seat, suggestion } of positions(5)) {
    const context = { map: game.map, trainers: game.trainers, battle: game.battles[seat], nameOf: String };
    for (const { event } of apply(game, seat, suggestion, seededDice(1)).events)
      expect(wordEvent(event, context) ?? 'no line').not.toMatch(/undefined|NaN|null|^$/);
  }
});

test('Travel names the Monster that may battle, when the Trainer has a choice of them', () => {
  const effectWith = (team) => {
    const { game } = scene({ ann: { team } });
    return OPTION_ACTIONS.travel.button({ type: 'travel', monster: 'pet' }, { game, seat: 'ann', nameOf: String })
      .effect;
  };
  expect(effectWith([monster()])).toMatch(/then a battle if you like$/);
  expect(effectWith([monster(), monster({ id: 'spare' })])).toMatch(/then only Pet may battle$/);
});
