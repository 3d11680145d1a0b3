// Choosing a fight: a find, an opponent, or a defender.
import {
  challengerOf,
  type Find,
  findFighter,
  isAble,
  marksForBeating,
  matchUp,
  monsterOf,
  playerFighter,
  ranksForBeating,
  trainerOf,
  turnOf,
  upsetRank,
} from '@monster-trainer/engine/trainer';
import { count, named } from '../../../../ui/text.ts';
import { describe } from '../../art/describe.ts';
import type { Deciding } from '../offers/offer.ts';
import { placeName } from '../places.ts';
import type { Actions } from './action.ts';

export const nameOfFind = ({ rival, monster }: Find): string =>
  rival ? `${rival.name}, Rank\u00a0${rival.rank}` : monster.name;

function findOf({ game, seat }: Deciding, id: string): Find {
  const find = turnOf(game, seat).finds.find(({ monster }) => monster.id === id);
  if (!find) throw new Error(`There is no find ${id}`);
  return find;
}

export const FOE_ACTIONS = {
  battle: {
    button(command, deciding) {
      const { game, seat } = deciding;
      const find = findOf(deciding, command.find);
      const trainer = trainerOf(game, seat);
      const turn = turnOf(game, seat);
      const active = monsterOf(trainer, turn.active);
      const gap = (find.rival?.rank ?? 0) - trainer.rank;
      const prize = find.rival
        ? `+${ranksForBeating(game.rulings, gap)} Rank, ${count(gap, 'coin')}`
        : count(marksForBeating(game.rulings, find.monster.base ?? 0, turn.finds.length), 'mark');
      return {
        label: `Battle ${nameOfFind(find)}`,
        subject: find,
        effect: [`Win ${prize}`, find.rival && `has ${find.rival.training}d Training`, find.left && 'was waiting here']
          .filter(Boolean)
          .join(' · '),
        flavour: find.rival ? undefined : describe(find.monster).description,
        prospect: {
          rulings: game.rulings,
          home: playerFighter(trainer, active.id),
          away: [findFighter(find)],
          side: 'home',
        },
        edge: matchUp(active.type, find.monster.type),
      };
    },
    hint: 'Of these, it is the best prize for the chance of winning it.',
    prompt: ({ step }) => step === 'finds' && { title: 'Battle one, or walk away', chapter: 'finds' },
  },

  walkAway: {
    button: () => ({ label: 'Walk away', icon: 'exit', effect: 'No battle this turn' }),
    hint: 'None of these is worth the wounds. Walking away costs nothing more.',
    events: {
      walkedAway: {
        log: (_, who) => `${who} walks away.`,
        review: { kind: 'outcome', line: (who) => `${who} finds nothing worth a battle, and walks away.` },
      },
    },
  },

  leave: {
    button(command, deciding) {
      if (command.find === null) return { label: 'Leave nothing', icon: 'exit', effect: 'End your turn' };
      const find = findOf(deciding, command.find);
      return { label: `Leave ${nameOfFind(find)} here`, subject: find };
    },
    hint: ({ find }) =>
      find
        ? 'You could come back and beat this one, though a friend might get there first.'
        : 'None of these is worth coming back for.',
    prompt: ({ step }) =>
      step === 'leave' && {
        title: 'Leave one waiting on this card?',
        note: 'Anyone who comes here may meet it.',
        chapter: 'finds',
      },
    events: {
      leftFind: {
        log: ({ name, place }, who, { map }) => `${who} leaves ${named(name)} waiting in ${placeName(map, place)}.`,
      },
    },
  },

  challenge: {
    button({ target }, { game, seat, nameOf }) {
      const [own, other] = [trainerOf(game, seat), trainerOf(game, target)];
      const home = playerFighter(own, turnOf(game, seat).active);
      const away = other.team.filter(isAble).map(({ id }) => playerFighter(other, id));
      const coins = Math.min(game.rulings.duelStake, other.coins);
      const prizes = [
        upsetRank(game, seat, target) === null ? [] : '+1 Rank',
        coins > 0 ? count(coins, 'coin') : [],
      ].flat();
      return {
        label: `Challenge ${nameOf(target)}`,
        icon: 'duel',
        effect: prizes.length > 0 ? `Win ${prizes.join(', ')}` : 'Nothing to win',
        prospect: { rulings: game.rulings, home, away, side: 'home' },
      };
    },
    hint: 'This duel has the most to gain for its risk.',
    prompt: ({ step }) => step === 'challenge' && { title: 'Whom will you duel?', chapter: 'duels' },
    events: {
      challenged: {
        log: ({ target }, who, { nameOf }) => `${who} challenges ${nameOf(target)} to a duel!`,
        banner: ({ target }, who, nameOf) => `${who} challenges ${nameOf(target)}!`,
        sound: () => 'battle',
      },
      duelLapsed: {
        log: ({ target }, who, { nameOf }) => `${who}’s duel with ${nameOf(target)} is called off.`,
        review: { kind: 'outcome' },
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
