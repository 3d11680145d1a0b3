// Duels: calling a friend out, and answering.
import {
  challengerOf,
  duelPrize,
  isAble,
  matchUp,
  playerFighter,
  trainerOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { average, count, named } from '../../../../ui/text.ts';
import { wordPrize } from '../prizes.ts';
import type { Actions } from './action.ts';
import { tellRoll, wordRoll } from './option-roll.ts';

export const DUEL_ACTIONS = {
  duel: {
    button(command, deciding) {
      const { game, seat, nameOf } = deciding;
      const { monster, target } = command;
      const [own, other] = [trainerOf(game, seat), trainerOf(game, target)];
      const away = other.team.filter(isAble).map(({ id }) => playerFighter(other, id));
      const { expected = 0 } = wordRoll(command, deciding, {
        goal: 'to earn',
        needed: 1,
        unit: 'coins',
        amount: (hits) => hits * game.rulings.purseCoins,
      });
      return {
        label: `Duel ${nameOf(target)}`,
        icon: 'duel',
        opposing: away.map((fighter) => fighter.monster),
        expected,
        effect: `${wordPrize(duelPrize(game, seat, target), { team: own.team, active: monster })} · The crowd pays ${average(expected)} coins on average`,
        prospect: monster
          ? { rulings: game.rulings, home: playerFighter(own, monster), away, side: 'home' }
          : undefined,
      };
    },
    hint: 'A duel leaves no wounds, the crowd pays either way, and beating a higher Rank raises yours.',
    events: {
      challenged: {
        log: ({ target }, who, { nameOf }) => `${who} challenges ${nameOf(target)} to a duel!`,
        banner: ({ target }, who, nameOf) => `${who} challenges ${nameOf(target)}!`,
        sound: () => 'battle',
      },
      drewCrowd: {
        log: (event, who, context) => tellRoll(event, who, context, ['draws a crowd'], count(event.coins, 'coin')),
        caption: ({ coins }, who) => [`${who} draws a crowd`, `The crowd pays ${count(coins, 'coin')}`],
        sound: ({ coins }) => (coins > 0 ? 'coins' : 'bad'),
      },
      duelLapsed: {
        log: ({ target, turnBack }, who, { nameOf }) =>
          `${who}’s duel with ${nameOf(target)} is called off${turnBack ? `, and ${who} has the turn back` : ''}.`,
        review: { kind: 'aside' },
      },
    },
  },

  defend: {
    button(command, { game, seat }) {
      const challenger = challengerOf(game, seat) ?? seat;
      const home = playerFighter(trainerOf(game, challenger), turnOf(game, challenger).active);
      const away = playerFighter(trainerOf(game, seat), command.monster);
      const { monster } = away;
      return {
        label: `Defend with ${named(monster.name)}`,
        subject: { monster },
        prospect: isAble(monster) ? { rulings: game.rulings, home, away: [away], side: 'away' } : undefined,
        edge: matchUp(monster.type, home.monster.type),
      };
    },
    hint: 'This Monster has the best chance against the challenger’s.',
  },
} satisfies Partial<Actions>;
