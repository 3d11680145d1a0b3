// The turn options, of which a player takes one a turn. Each names the Active Monster.
import { stepsFrom } from '@monster-trainer/engine/core';
import {
  type Game,
  isCity,
  leftFindFor,
  opponentsOf,
  studyCost,
  type Trainer,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import type { Deciding } from '../offers/offer.ts';
import { placeName } from '../places.ts';
import { TERMS } from '../terms.ts';
import type { Actions } from './action.ts';
import { rolled } from './dice.ts';
import { wordRoll } from './option-roll.ts';

/** The nearest other city whose pennant the Trainer lacks. */
export function nextCity({ map }: Game, { place, pennants }: Trainer): { place: number; steps: number } | undefined {
  const [city] = [...stepsFrom(map, place)].filter(([to]) => to !== place && isCity(map, to) && !pennants.includes(to));
  return city && { place: city[0], steps: city[1] };
}

/** A find that was left on the card is met whatever the dice say. */
function findsPayoff({ game, seat }: Deciding, unit: string) {
  const waiting = leftFindFor(game, trainerOf(game, seat)) ? 1 : 0;
  const amount = (hits: number) => Math.min(hits, game.rulings.mostFinds) + waiting;
  return { goal: 'to find one', needed: 1 - waiting, unit, amount };
}

const soundOfSearch = ({ found }: { found: number }) => (found > 0 ? 'good' : 'bad');

export const OPTION_ACTIONS = {
  makeMoney: {
    button: (command, deciding) => ({
      label: 'Make money',
      icon: 'coins',
      ...wordRoll(command, deciding, {
        goal: 'to earn',
        needed: 1,
        unit: 'coins',
        amount: (hits) => hits * deciding.game.rulings.coinsPerSuccess,
      }),
    }),
    hint: 'Coins buy extra marks when you Train, and pay for Study.',
    events: {
      madeMoney: {
        log: ({ coins, roll }, who) => `${who} makes ${count(coins, 'coin')} (${rolled(roll)}).`,
        caption: ({ coins }, who) => [`${who}: Make money`, `${who} makes ${count(coins, 'coin')}`],
        sound: ({ coins }) => (coins > 0 ? 'coins' : 'bad'),
        review: { kind: 'option' },
      },
    },
  },

  travel: {
    button(command, deciding) {
      const { game, seat } = deciding;
      const { leastSteps } = game.rulings;
      const city = nextCity(game, trainerOf(game, seat));
      const roll = wordRoll(command, deciding, {
        goal: city ? `to reach ${placeName(game.map, city.place)}` : 'to move',
        needed: city && city.steps > leastSteps ? city.steps : 0,
        unit: 'steps',
        amount: (hits) => Math.max(hits, leastSteps),
      });
      return { label: 'Travel', icon: 'travel', ...roll };
    },
    hint: 'There is more to gain elsewhere. Each Rank needs a city whose pennant you lack.',
    events: {
      setOut: {
        log: ({ steps, roll }, who) => `${who} may travel ${count(steps, 'step')} (${rolled(roll)}).`,
        caption: ({ steps }, who) => [`${who}: Travel`, `${who} may go ${count(steps, 'step')}`],
      },
    },
  },

  hunt: {
    button: (command, deciding) => ({
      label: 'Hunt',
      icon: 'hunt',
      ...wordRoll(command, deciding, findsPayoff(deciding, 'wild Monsters')),
    }),
    hint: 'A wild Monster gives marks when beaten, and a strong one is worth catching.',
    events: {
      hunted: {
        log: ({ found, roll }, who) =>
          `${who} hunts, and finds ${found ? count(found, 'wild Monster') : 'nothing'} (${rolled(roll)}).`,
        caption: ({ found }, who) => [`${who}: Hunt`, `${who} finds ${found ? count(found, 'Monster') : 'nothing'}`],
        sound: soundOfSearch,
        review: { kind: 'option' },
      },
    },
  },

  seek: {
    button: (command, deciding) => ({
      label: 'Seek a challenge',
      icon: 'seek',
      ...wordRoll(command, deciding, findsPayoff(deciding, 'rivals')),
    }),
    hint: 'Beating rivals is how Rank rises, and your Monster looks ready for those you would find here.',
    events: {
      sought: {
        log: ({ found, roll }, who) =>
          `${who} seeks a challenge, and finds ${found ? count(found, 'rival') : 'nobody'} (${rolled(roll)}).`,
        caption: ({ found }, who) => [
          `${who}: Seek a challenge`,
          `${who} finds ${found ? count(found, 'rival') : 'nobody'}`,
        ],
        sound: soundOfSearch,
        review: { kind: 'option' },
      },
    },
  },

  duel: {
    button(command, deciding) {
      const distances = opponentsOf(deciding.game, deciding.seat).flatMap(({ shut, steps }) => (shut ? [] : [steps]));
      const roll = wordRoll(command, deciding, {
        goal: 'to reach a player',
        needed: Math.min(...distances),
        unit: 'steps of reach',
        amount: (hits) => hits,
      });
      return { label: 'Duel', icon: 'duel', ...roll };
    },
    hint: 'A player within reach is worth beating: one who outranks you pays a Rank.',
    events: {
      soughtDuel: {
        log: ({ found, roll }, who) =>
          `${who} looks for a duel, with ${found ? count(found, 'player') : 'nobody'} in reach (${rolled(roll)}).`,
        caption: ({ found }, who) => [`${who}: Duel`, `${found ? count(found, 'player') : 'Nobody'} within reach`],
        sound: soundOfSearch,
        review: { kind: 'option' },
      },
    },
  },

  train: {
    button: (command, deciding) => ({
      label: 'Train',
      icon: 'train',
      ...wordRoll(command, deciding, {
        goal: 'for extra marks',
        needed: 1,
        unit: 'marks',
        amount: (hits) => hits + deciding.game.rulings.trainingMarks,
      }),
    }),
    hint: 'Your Monster should be stronger before its next rival. Marks buy it more dice.',
    events: {
      trained: {
        log: ({ name, marks, roll }, who) =>
          `${who} trains ${named(name)}, who gains ${count(marks, 'mark')} (${rolled(roll)}).`,
        caption: ({ name, marks }, who) => [`${who}: Train`, `${name} gains ${count(marks, 'mark')}`],
        sound: () => 'good',
        review: { kind: 'option' },
      },
    },
  },

  study: {
    button({ skill }, { game, seat }) {
      const trainer = trainerOf(game, seat);
      const cost = count(studyCost(game.rulings, trainer, skill), 'coin');
      return {
        label: `Study ${TERMS[skill]}`,
        icon: 'book',
        effect: `Rises to ${trainer.skills[skill] + 1}d, for ${cost}`,
      };
    },
    hint: 'An extra die in a skill helps for the rest of the game.',
    events: {
      studied: {
        log: ({ skill, dice, coins }, who) =>
          `${who} studies ${TERMS[skill]} up to ${dice}d, for ${count(coins, 'coin')}.`,
        banner: ({ skill, dice }, who) => `${who} studies: ${dice}d ${TERMS[skill]}`,
        sound: () => 'good',
        review: { kind: 'option' },
      },
    },
  },

  rest: {
    button(command, deciding) {
      const { game, seat } = deciding;
      const healing = isCity(game.map, trainerOf(game, seat).place)
        ? { effect: 'Your team heals fully' }
        : wordRoll(command, deciding, {
            goal: 'to heal',
            needed: 0,
            unit: 'Health each',
            amount: (hits) => Math.max(hits, game.rulings.leastRest),
          });
      return { label: 'Rest', icon: 'rest', ...healing };
    },
    hint: 'Wounds last from one battle to the next, and your best Monster is hurt.',
    events: {
      restedInCity: {
        log: (_, who) => `${who} rests in the city, and the team heals fully.`,
        banner: (_, who) => `${who}'s team is rested`,
        sound: () => 'good',
        review: { kind: 'option' },
      },
      camped: {
        log: ({ health, roll }, who) => `${who} makes camp, and each Monster heals ${health} (${rolled(roll)}).`,
        caption: ({ health }, who) => [`${who}: Rest`, `${who}'s team heals ${health}`],
        sound: () => 'good',
        review: { kind: 'option' },
      },
    },
  },
} satisfies Partial<Actions>;
