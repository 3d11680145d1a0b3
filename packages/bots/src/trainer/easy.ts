// The Easy bot plays as a beginner does. It raises its stats evenly, judges a foe by adding up its numbers, and gives
// the textbook answer to every tell. It hunts until it feels ready, and never studies or duels.
import { pick, stepsBetween, stepsFrom } from '@monster-trainer/engine/core';
import {
  ANSWERS,
  awaitsTitle,
  type Command,
  citiesOf,
  type Find,
  type Game,
  isAble,
  isCity,
  type Monster,
  spendingPlan,
  type Trainer,
  type Turn,
  titleLegs,
  unbeatenInTitle,
  unusedInTitle,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../core/best.ts';
import { surpriseBuild } from './build.ts';
import { buysAny } from './plan/raising.ts';
import { adviserOf } from './policy.ts';

/** The mean of a rival's four numbers is their Rank and 3.5. It wants to match a weak rival, or at last a Champion. */
const READY = { overRank: 4.5, overChampion: 4.5 };
/** It takes on a foe whose numbers are this much above its own on average, but no more. */
const DARING = 0.5;

const sizeOf = ({ stats, health }: Monster): number => (stats.attacking + stats.defending + stats.dashing + health) / 4;
const grownSize = (monster: Monster): number => sizeOf({ ...monster, health: monster.stats.health });

const wantsCatch = (game: Game, { team }: Trainer): boolean => game.options.titleMatch && team.length < titleLegs(game);

const wantedSize = (game: Game, { rank }: Trainer): number =>
  Math.min(rank + READY.overRank, game.options.champion + READY.overChampion);

/** The best of its Monsters, as many as the title match needs. */
const favourites = (game: Game, { team }: Trainer): Monster[] =>
  team.toSorted((a, b) => grownSize(b) - grownSize(a)).slice(0, titleLegs(game));

/** Whether it would sooner battle a wild Monster than a Trainer. */
const isGrowing = (game: Game, trainer: Trainer): boolean =>
  wantsCatch(game, trainer) ||
  favourites(game, trainer).some((monster) => grownSize(monster) < wantedSize(game, trainer));

function option(game: Game, trainer: Trainer): Command {
  const pets = favourites(game, trainer);
  for (const member of pets) {
    const dice = spendingPlan(game, trainer, member, 'even', true);
    if (buysAny(dice)) return { type: 'spendMarks', monster: member.id, dice };
  }
  const growing = isGrowing(game, trainer);
  const fresh = unusedInTitle(trainer).filter((member) => pets.includes(member) && isAble(member));
  const pet = best(fresh, (member) => (growing ? -grownSize(member) : sizeOf(member) - member.fame))?.item;
  const monster = pet?.id ?? trainer.team.find(isAble)?.id ?? null;
  const inCity = isCity(game.map, trainer.place);
  const [foe] = unbeatenInTitle(game, trainer);
  if (pet && foe && trainer.legs.length > 0) return { type: 'title', monster, foe: foe.id };
  if (!pet || pet.health <= pet.stats.health / 2) return { type: 'rest', monster };
  if (growing) return { type: inCity ? 'travel' : 'hunt', monster };
  if (!inCity) return { type: 'travel', monster };
  if (foe && awaitsTitle(game, trainer)) {
    const whole = pets.every(({ health, stats }) => health === stats.health);
    return whole ? { type: 'title', monster, foe: foe.id } : { type: 'rest', monster };
  }
  return { type: trainer.pennants.includes(trainer.place) ? 'travel' : 'seek', monster };
}

function destination(game: Game, trainer: Trainer, reach: number): number {
  const { map } = game;
  const near = [...stepsFrom(map, trainer.place)].flatMap(([place, steps]) => (steps <= reach ? place : []));
  const goals = isGrowing(game, trainer)
    ? [...stepsFrom(map, trainer.place).keys()].filter((place) => !isCity(map, place))
    : citiesOf(map).filter((city) => awaitsTitle(game, trainer) || !trainer.pennants.includes(city));
  return bestOf(near, (place) => -Math.min(...goals.map((goal) => stepsBetween(map, place, goal)))).item;
}

function goOn(game: Game, trainer: Trainer, turn: Turn): Command {
  const pet = trainer.team.find(({ id }) => id === turn.active);
  const wild = isGrowing(game, trainer);
  const dares = ({ monster, rival }: Find) => pet && wild === !rival && sizeOf(monster) <= sizeOf(pet) + DARING;
  const chosen = best(turn.finds.filter(dares), ({ monster }) => (wild ? sizeOf(monster) : -sizeOf(monster)));
  if (chosen) return { type: 'battle', find: chosen.item.monster.id };
  return turn.step === 'move' ? { type: 'move', to: destination(game, trainer, turn.steps) } : { type: 'walkAway' };
}

export const easyAdviser = /* @__PURE__ */ adviserOf({
  build: surpriseBuild,
  option,
  goOn,
  surplus: (_, { team }) => bestOf(team, (monster) => -grownSize(monster)).item,
  defender: (_, { team }) => bestOf(team.filter(isAble), sizeOf).item,
  fight(game, trainer, { kind, tell, away: { monster } }, random) {
    if (kind === 'wild' && wantsCatch(game, trainer) && monster.health <= Math.ceil(monster.stats.health / 2))
      return { type: 'capture' };
    return { type: tell ? ANSWERS[tell] : pick(random, ['attack', 'guard', 'outflank'] as const) };
  },
});
