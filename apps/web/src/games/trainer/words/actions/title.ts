// The title match: a leg a turn, for the last Rank.
import { findFighter, matchUp, playerFighter, titleLegs, trainerOf } from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import type { Actions } from './action.ts';

export const TITLE_ACTIONS = {
  title: {
    button({ monster: id, foe }, { game, seat }) {
      const { titleholder, rulings } = game;
      const monster = titleholder?.team.find((each) => each.id === foe);
      if (!titleholder || !monster) throw new Error(`The Titleholder has no Monster ${foe}`);
      const trainer = trainerOf(game, seat);
      const active = trainer.team.find((each) => each.id === id);
      const subject = { monster, rival: titleholder.rival };
      const [leg, legs] = [trainer.legs.length + 1, titleLegs(game)];
      const won = leg === legs ? 'Win, and you are Champion' : `Win, and another of your Monsters fights next turn`;
      return {
        label: `Title match: battle ${named(monster.name)}`,
        subject,
        effect: `Leg ${leg} of ${legs} · ${won}`,
        warning: leg > 1 ? 'Lose, and the match starts afresh.' : undefined,
        edge: active && matchUp(active.type, monster.type),
        prospect: active && { rulings, home: playerFighter(trainer, id), away: [findFighter(subject)], side: 'home' },
      };
    },
    hint: 'Only the title match gives the last Rank, and this pairing leaves your team its best chance in every leg.',
    events: {
      legBegan: {
        log: ({ rival, leg, legs }, who) => `${who} faces ${rival} for the title: leg ${leg} of ${legs}.`,
        sound: () => 'battle',
      },
      legEnded: {
        log({ rival, leg, legs, name, won }, who) {
          if (!won) return `${rival} keeps the title. ${who} must start the match afresh.`;
          return leg === legs
            ? `${named(name)} wins the last leg, and ${who} takes the title from ${rival}!`
            : `${named(name)} wins leg ${leg}. ${who} is ${count(legs - leg, 'leg')} from the title!`;
        },
      },
      titleForfeited: { log: (_, who) => `${who} breaks off the title match.` },
    },
  },
} satisfies Partial<Actions>;
