// Choosing among the finds of a Hunt, a Seek or a journey.
import {
  cityKind,
  type Find,
  findFighter,
  matchUp,
  monsterOf,
  playerFighter,
  prizeFor,
  trainerOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { listOf } from '../../../../ui/text.ts';
import type { Deciding } from '../offers/offer.ts';
import { placeName } from '../places.ts';
import { wordPrize } from '../prizes.ts';
import { CITY_KIND_NAMES } from '../terms.ts';
import type { Actions } from './action.ts';

export function nameOfFind({ rival, monster }: Find): string {
  if (rival) return `${rival.name}, Rank\u00a0${rival.rank}`;
  return monster.legendary ? `the legendary ${monster.name}` : monster.name;
}

function findOf({ game, seat }: Deciding, id: string): Find {
  const find = turnOf(game, seat).finds.find(({ monster }) => monster.id === id);
  if (!find) throw new Error(`There is no find ${id}`);
  return find;
}

/** Where the battle takes the player, if anywhere. */
function journeyTo({ game: { map } }: Deciding, from: number, { place }: Find): string | false {
  const kind = cityKind(map, place);
  const where = `${placeName(map, place)}${kind ? ` (${CITY_KIND_NAMES[kind]})` : ''}`;
  return place !== from && `Go to ${where}`;
}

/** All at once, a Monster that others have netted stands on its card until the round ends. */
function otherCatchers({ game, nameOf }: Deciding, { monster }: Find): string | undefined {
  const names = Object.entries(game.claims).flatMap(([seat, { beaten, caught }]) =>
    caught && beaten === monster.id ? nameOf(seat) : [],
  );
  return names.length > 0
    ? `${listOf(names)} caught it this round. If you do too, the lowest Rank keeps it.`
    : undefined;
}

export const FOE_ACTIONS = {
  battle: {
    button(command, deciding) {
      const { game, seat } = deciding;
      const find = findOf(deciding, command.find);
      const trainer = trainerOf(game, seat);
      const active = monsterOf(trainer, turnOf(game, seat).active);
      const prize = prizeFor(game, seat, find);
      const contender = { team: trainer.team, active: active.id };
      const caught = prize.catchMarks ? `a catch brings ${prize.catchMarks} more` : 'you may catch it';
      const gains = find.rival
        ? wordPrize(prize, contender, 'pennant', 'purse')
        : `${wordPrize(prize, contender)}, and ${caught}`;
      return {
        label: `Battle ${nameOfFind(find)}`,
        subject: find,
        place: find.place,
        warning: otherCatchers(deciding, find),
        effect: [journeyTo(deciding, trainer.place, find), gains].filter(Boolean).join(' · '),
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
    button: () => ({ label: 'Walk away', icon: 'exit', effect: 'End your turn with no battle' }),
    hint: 'None of these is worth the wounds. Walking away costs nothing more.',
    events: {
      walkedAway: {
        log: (_, who) => `${who} walks away.`,
        review: { kind: 'outcome', line: (who) => `${who} finds nothing worth a battle, and walks away.` },
      },
    },
  },
} satisfies Partial<Actions>;
