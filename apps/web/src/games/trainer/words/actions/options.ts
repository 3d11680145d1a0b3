// The turn options, of which a player takes one a turn. Each names the Active Monster.
import { stepsFrom } from '@monster-trainer/engine/core';
import {
  awaitsTitle,
  type CommandOf,
  findsWithin,
  type Game,
  isCity,
  monsterOf,
  type Trainer,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import type { Deciding } from '../offers/offer.ts';
import { placeName } from '../places.ts';
import type { Actions } from './action.ts';
import { tellRoll, wordRoll } from './option-roll.ts';

/** The nearest other city in which the Trainer has a battle to win. */
export function nextCity(game: Game, trainer: Trainer): { place: number; steps: number } | undefined {
  const { place, pennants } = trainer;
  const isOpen = (to: number) => awaitsTitle(game, trainer) || !pennants.includes(to);
  const [city] = [...stepsFrom(game.map, place)].filter(([to]) => to !== place && isCity(game.map, to) && isOpen(to));
  return city && { place: city[0], steps: city[1] };
}

/** Whoever stands on the card is met whatever the dice say, so the chance is of somebody new. */
function wordSearch(command: CommandOf<'hunt' | 'seek'>, deciding: Deciding, unit: string) {
  const { game, seat } = deciding;
  const standing = findsWithin(game, seat, 0).length;
  const amount = (hits: number) => Math.min(hits, game.rulings.mostFinds) + standing;
  return wordRoll(command, deciding, { goal: standing > 0 ? 'for a new one' : 'to find one', needed: 1, unit, amount });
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
    hint: 'In a city, coins buy marks and pay for Study.',
    events: {
      madeMoney: {
        log: (event, who, context) =>
          tellRoll(event, who, context, ['makes money', 'finds work', 'earns a living'], count(event.coins, 'coin')),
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
        needed: city ? city.steps - leastSteps : 0,
        unit: 'steps',
        amount: (hits) => hits + leastSteps,
      });
      const travel = { label: 'Travel', icon: 'travel', ...roll } as const;
      if (!command.monster) return travel;
      // The Active Monster cannot be changed once the dice are rolled, so a Trainer with a choice is told who goes.
      const trainer = trainerOf(game, seat);
      const fighter = trainer.team.length > 1 && named(monsterOf(trainer, command.monster).name);
      const effect = `${roll.effect}, then ${fighter ? `only ${fighter} may battle` : 'a battle if you like'}`;
      const text = `${roll.brief?.text}, ${fighter ? `with ${fighter}` : 'a battle'}`;
      return { ...travel, effect, brief: roll.brief && { ...roll.brief, text } };
    },
    hint: 'There is more to gain elsewhere, and you may battle whoever stands where you stop.',
    events: {
      setOut: {
        log: (event, who, context) =>
          tellRoll(
            event,
            who,
            context,
            ['takes to the road', 'sets off', 'heads out'],
            `up to ${count(event.steps, 'step')}`,
          ),
        caption: ({ steps }, who) => [`${who}: Travel`, `${who} may go ${count(steps, 'step')}`],
      },
    },
  },

  hunt: {
    button: (command, deciding) => ({
      label: 'Hunt',
      icon: 'hunt',
      ...wordSearch(command, deciding, 'wild Monsters'),
    }),
    hint: 'A wild Monster gives marks when beaten or caught, and it takes a team to win.',
    events: {
      hunted: {
        log: (event, who, context) =>
          tellRoll(
            event,
            who,
            context,
            ['hunts', 'beats the bushes', 'follows the tracks'],
            event.found ? count(event.found, 'wild Monster') : 'nothing stirs',
          ),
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
      ...wordSearch(command, deciding, 'rivals'),
    }),
    hint: 'Beating rivals is how Rank rises, and your Monster looks ready for those you would find here.',
    events: {
      sought: {
        log: (event, who, context) =>
          tellRoll(
            event,
            who,
            context,
            ['seeks a challenge', 'asks around', 'works the streets'],
            event.found ? count(event.found, 'rival') : 'nobody answers',
          ),
        caption: ({ found }, who) => [
          `${who}: Seek a challenge`,
          `${who} finds ${found ? count(found, 'rival') : 'nobody'}`,
        ],
        sound: soundOfSearch,
        review: { kind: 'option' },
      },
    },
  },

  train: {
    button: (command, deciding) => ({
      label: command.monster
        ? `Train ${named(monsterOf(trainerOf(deciding.game, deciding.seat), command.monster).name)}`
        : 'Train',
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
        log: (event, who, context) =>
          tellRoll(
            event,
            who,
            context,
            [`trains ${named(event.name)}`, `drills ${named(event.name)}`],
            count(event.marks, 'mark'),
          ),
        caption: ({ name, marks }, who) => [`${who}: Train`, `${name} gains ${count(marks, 'mark')}`],
        sound: () => 'good',
        review: { kind: 'option' },
      },
    },
  },

  rest: {
    button(command, deciding) {
      const { game, seat } = deciding;
      const { place, team } = trainerOf(game, seat);
      if (team.every(({ health, stats }) => health === stats.health))
        return {
          label: 'Rest',
          icon: 'rest',
          effect: 'Nobody is hurt, so this only passes the turn',
          brief: { text: 'Nobody is hurt' },
        };
      const healing = isCity(game.map, place)
        ? { effect: 'Your team heals fully', brief: { text: 'Your team heals fully' } }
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
        log: (event, who, context) =>
          tellRoll(event, who, context, ['makes camp'], `each Monster heals ${event.health}`),
        caption: ({ health }, who) => [`${who}: Rest`, `${who}'s team heals ${health}`],
        sound: () => 'good',
        review: { kind: 'option' },
      },
    },
  },
} satisfies Partial<Actions>;
