// Looking after a team: marks, Study, names and the ranch.
import {
  monsterOf,
  ranchPrice,
  STATS,
  type Stats,
  spendingCost,
  studyCost,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { count, listOf, named } from '../../../../ui/text.ts';
import { TERMS } from '../terms.ts';
import type { Actions } from './action.ts';

/** "+2 Attacking, −1 Wildness". */
const wordDice = (dice: Stats): string =>
  STATS.filter((stat) => dice[stat] > 0)
    .map((stat) => `${stat === 'wildness' ? '−' : '+'}${dice[stat]} ${TERMS[stat]}`)
    .join(', ');

/** "4 marks and 2 coins". */
export const wordOutlay = (marks: number, coins: number): string =>
  listOf([marks > 0 ? count(marks, 'mark') : [], coins > 0 ? count(coins, 'coin') : []].flat());

export const TEAM_ACTIONS = {
  spendMarks: {
    button({ monster: id, dice }, { game, seat }) {
      const trainer = trainerOf(game, seat);
      const monster = monsterOf(trainer, id);
      const { marks, coins } = spendingCost(game, trainer, monster, dice);
      return {
        label: `Spend ${wordOutlay(Math.min(marks, monster.marks), coins)} on ${named(monster.name)}`,
        icon: 'upgrade',
        effect: `${wordDice(dice)} · Your turn goes on`,
      };
    },
    hint: 'Marks do nothing until they are spent, and spending them does not use your turn.',
    series: 'spending',
    events: {
      spentMarks: {
        log({ name, stats, coins }) {
          const sizes = STATS.flatMap((stat) => (stat in stats ? `${TERMS[stat]} ${stats[stat]}` : []));
          return `${named(name)} now has ${listOf(sizes)}${coins > 0 ? `, with the help of ${count(coins, 'coin')}` : ''}.`;
        },
        review: { kind: 'aside' },
      },
    },
  },

  study: {
    button({ skill }, { game, seat }) {
      const trainer = trainerOf(game, seat);
      const cost = count(studyCost(game, trainer, skill), 'coin');
      return {
        label: `Study ${TERMS[skill]}`,
        icon: 'book',
        effect: `Rises to ${trainer.skills[skill] + 1}d, for ${cost} · Your turn goes on`,
      };
    },
    hint: 'An extra die in a skill helps for the rest of the game.',
    series: 'spending',
    events: {
      studied: {
        log: ({ skill, dice, coins }, who) =>
          `${who} studies ${TERMS[skill]} up to ${dice}d, for ${count(coins, 'coin')}.`,
        banner: ({ skill, dice }, who) => `${who} studies: ${dice}d ${TERMS[skill]}`,
        sound: () => 'good',
        review: { kind: 'aside' },
      },
    },
  },

  rename: {
    button: () => ({ label: 'Rename', icon: 'write' }),
    hint: 'A name changes nothing.',
    events: { renamed: { log: ({ was, name }) => `${named(was)} is now called ${named(name)}.` } },
  },

  ranch: {
    button({ monster: id }, { game, seat }) {
      const monster = monsterOf(trainerOf(game, seat), id);
      return {
        label: `Give ${named(monster.name)} to a ranch`,
        subject: { monster },
        effect: `For ${count(ranchPrice(monster), 'coin')}. It leaves for good, and your turn goes on`,
      };
    },
    hint: 'Your team has the least use for this Monster, and a ranch pays coins.',
    prompt: ({ step }) => step === 'ranch' && { title: 'Your team is full: one must go', chapter: 'marks' },
    irreversible: true,
    events: {
      ranched: {
        log: ({ name, coins }, who) => `${who} gives ${named(name)} to a ranch, for ${count(coins, 'coin')}.`,
        review: { kind: 'aside' },
      },
    },
  },
} satisfies Partial<Actions>;
