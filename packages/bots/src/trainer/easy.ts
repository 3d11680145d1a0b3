// The Easy bot plays as a beginner does. It goes from city to city, trains its stats evenly, and judges a foe by adding
// up its numbers. It never hunts, studies or duels. Once in a battle, it fights as Normal does.
import {
  type Command,
  type Game,
  isAble,
  isCity,
  type Monster,
  markCost,
  STARTER_STATS,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../core/best.ts';
import { surpriseBuild } from './build.ts';
import { battleAction } from './normal/fight.ts';
import { destination } from './normal/route.ts';
import { adviserOf } from './policy.ts';

/** The mean of a rival's four numbers is their Rank and 3.5. It wants to match the usual rival, or at last a Champion. */
const READY = { overRank: 7, overChampion: 3 };
/** It takes on a foe whose numbers are this much above its own on average, but no more. */
const DARING = 1;

const sizeOf = ({ stats, health }: Monster): number => (stats.attacking + stats.defending + stats.dashing + health) / 4;

const biggest = (trainer: Trainer): Monster => bestOf(trainer.team, (monster) => sizeOf(monster)).item;

function option(game: Game, trainer: Trainer): Command {
  const pet = bestOf(trainer.team, (member) => sizeOf({ ...member, health: member.stats.health })).item;
  const { item: stat } = bestOf(STARTER_STATS, (name) => -pet.stats[name]);
  if (markCost(game.rulings, pet, stat) <= pet.marks) return { type: 'spendMarks', monster: pet.id, stat };
  const monster = isAble(pet) ? pet.id : (trainer.team.find(isAble)?.id ?? null);
  if (!isCity(game.map, trainer.place) || trainer.pennants.includes(trainer.place)) return { type: 'travel', monster };
  if (pet.health <= pet.stats.health / 2) return { type: 'rest', monster };
  const wanted = Math.min(trainer.rank + READY.overRank, game.options.champion + READY.overChampion);
  if (sizeOf(pet) >= wanted) return { type: 'seek', monster };
  return { type: trainer.coins === 0 ? 'makeMoney' : 'train', monster };
}

export const easyAdviser = /* @__PURE__ */ adviserOf<Game>({
  mind: (game) => game,
  build: surpriseBuild,
  option,
  destination: (game, trainer, reach) => destination(game, trainer, reach, false),
  battle(_, trainer, { finds }) {
    const smallest = best(finds, ({ monster }) => -sizeOf(monster))?.item.monster;
    const dares = smallest && sizeOf(smallest) <= sizeOf(biggest(trainer)) + DARING;
    return dares ? { type: 'battle', find: smallest.id } : { type: 'walkAway' };
  },
  leave: () => ({ type: 'leave', find: null }),
  seventh: (_, trainer, caught) => bestOf([caught, ...trainer.team], ({ stats }) => -stats.attacking).item,
  challenge: () => ({ type: 'walkAway' }),
  defend: (_, trainer) => ({ type: 'defend', monster: bestOf(trainer.team.filter(isAble), sizeOf).item.id }),
  fight: (game, battle) => battleAction(game.rulings, battle),
});
