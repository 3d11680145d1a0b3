// Looking after a team: marks, names and the ranch.
import { markCost, monsterOf, ranchPrice, trainerOf } from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import { STAT_USES, TERMS } from '../terms.ts';
import type { Actions } from './action.ts';

export const TEAM_ACTIONS = {
  buyMarks: {
    button: ({ marks }, { game }) =>
      marks === 0
        ? { label: 'Buy none', icon: 'exit', effect: 'Keep your coins' }
        : {
            label: `Buy ${count(marks, 'mark')}`,
            icon: 'mark',
            effect: `For ${count(marks * game.rulings.coinsPerMark, 'coin')}`,
          },
    hint: 'Coins win nothing by themselves, and marks make your Monster stronger.',
    prompt: ({ step }) => step === 'buyMarks' && { title: 'Buy more marks?', chapter: 'marks' },
    events: {
      boughtMarks: { log: ({ marks, name }, who) => `${who} buys ${count(marks, 'mark')} for ${named(name)}.` },
    },
  },

  spendMarks: {
    button({ monster: id, stat }, { game, seat }) {
      const monster = monsterOf(trainerOf(game, seat), id);
      const cost = count(markCost(game.rulings, monster, stat), 'mark');
      return {
        label: `Spend ${cost}: ${stat === 'wildness' ? '−1' : '+1'} ${TERMS[stat]}`,
        icon: 'upgrade',
        effect: `${named(monster.name)} has ${count(monster.marks, 'mark')}. Your turn goes on.`,
      };
    },
    hint: ({ stat }) =>
      `Marks do nothing until they are spent, and spending is free. ${TERMS[stat]}: ${STAT_USES[stat].toLowerCase()}`,
    series: 'spending',
    events: {
      spentMarks: {
        log: ({ name, stat, dice }) =>
          `${named(name)}’s ${TERMS[stat]} ${stat === 'wildness' ? 'falls' : 'rises'} to ${dice}.`,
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
      const turn = game.turns[seat];
      const monster =
        turn?.step === 'ranch' && turn.caught.id === id ? turn.caught : monsterOf(trainerOf(game, seat), id);
      return {
        label: `Give ${named(monster.name)} to a ranch`,
        subject: { monster },
        effect: `For ${count(ranchPrice(monster), 'coin')}`,
      };
    },
    hint: 'Your team has the least use for this Monster, and a ranch pays coins.',
    prompt: ({ step }) => step === 'ranch' && { title: 'Your team is full: one must go', chapter: 'rewards' },
    irreversible: true,
    events: {
      ranched: {
        log: ({ name, coins }, who) => `${who} gives ${named(name)} to a ranch, for ${count(coins, 'coin')}.`,
        review: { kind: 'aside' },
      },
    },
  },
} satisfies Partial<Actions>;
