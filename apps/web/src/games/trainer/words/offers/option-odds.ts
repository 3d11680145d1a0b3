// The exact odds of the turn options that roll dice.
import { chanceOfAtLeast, expectedOver, type SeatId, stepsFrom } from '@monster-trainer/engine/core';
import {
  type Game,
  isCity,
  leftFindFor,
  opponentsOf,
  optionPool,
  type RolledOption,
  sizeOf,
  type Trainer,
  trainerOf,
} from '@monster-trainer/engine/trainer';

export interface OptionOdds {
  /** Of a coin, a mark from the dice, a find, an opponent in reach, or reaching `nextCity`. */
  chance: number;
  /** Coins, marks, finds, steps or Health. */
  expected: number;
}

/** The nearest other city whose pennant the Trainer lacks. */
export function nextCity({ map }: Game, { place, pennants }: Trainer): { place: number; steps: number } | undefined {
  const [city] = [...stepsFrom(map, place)].filter(([to]) => to !== place && isCity(map, to) && !pennants.includes(to));
  return city && { place: city[0], steps: city[1] };
}

export function optionOdds(game: Game, seat: SeatId, option: RolledOption, active: string | null): OptionOdds {
  const { rulings } = game;
  const trainer = trainerOf(game, seat);
  const dice = sizeOf(
    optionPool(
      option,
      trainer,
      trainer.team.find(({ id }) => id === active),
    ),
  );
  const odds = (needed: number, value: (hits: number) => number) => ({
    chance: needed <= 0 ? 1 : chanceOfAtLeast(dice, needed),
    expected: expectedOver(dice, value),
  });
  switch (option) {
    case 'makeMoney':
      return odds(1, (hits) => hits * rulings.coinsPerSuccess);
    case 'train':
      return odds(1, (hits) => hits + rulings.trainingMarks);
    case 'hunt':
    case 'seek': {
      const waiting = leftFindFor(game, trainer) ? 1 : 0;
      return odds(1 - waiting, (hits) => Math.min(hits, rulings.mostFinds) + waiting);
    }
    case 'travel': {
      const steps = nextCity(game, trainer)?.steps ?? 0;
      return odds(steps <= rulings.leastSteps ? 0 : steps, (hits) => Math.max(hits, rulings.leastSteps));
    }
    case 'duel':
      return odds(
        Math.min(...opponentsOf(game, seat).flatMap(({ shut, steps }) => (shut ? [] : [steps]))),
        (hits) => hits,
      );
    case 'rest':
      return odds(0, (hits) => Math.max(hits, rulings.leastRest));
  }
}
