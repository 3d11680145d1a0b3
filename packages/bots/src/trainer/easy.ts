// The Easy bot plays as a beginner does. It raises its stats evenly, judges a foe by adding up its numbers, and gives
// the textbook answer to every tell. It catches only what the title match needs, and never studies or duels.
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
const READY = { overRank: 5, overChampion: 3 };
/** It takes on a foe whose numbers are this much above its own on average, but no more. */
const DARING = 0.5;

const sizeOf = ({ stats, health }: Monster): number => (stats.attacking + stats.defending + stats.dashing + health) / 4;
const grownSize = (monster: Monster): number => sizeOf({ ...monster, health: monster.stats.health });

const wantsCatch = (game: Game, { team }: Trainer): boolean => game.options.titleMatch && team.length < titleLegs(game);

function option(game: Game, trainer: Trainer): Command {
  for (const member of trainer.team) {
    const dice = spendingPlan(game, trainer, member, 'even', true);
    if (buysAny(dice)) return { type: 'spendMarks', monster: member.id, dice };
  }
  const pet = best(unusedInTitle(trainer).filter(isAble), (member) => sizeOf(member) - member.fame)?.item;
  const monster = pet?.id ?? trainer.team.find(isAble)?.id ?? null;
  const inCity = isCity(game.map, trainer.place);
  const [foe] = unbeatenInTitle(game, trainer);
  if (pet && foe && trainer.legs.length > 0) return { type: 'title', monster, foe: foe.id };
  if (!pet || pet.health <= pet.stats.health / 2) return { type: 'rest', monster };
  if (wantsCatch(game, trainer)) return { type: inCity ? 'travel' : 'hunt', monster };
  const wanted = Math.min(trainer.rank + READY.overRank, game.options.champion + READY.overChampion);
  if (!foe || !awaitsTitle(game, trainer)) {
    if (grownSize(pet) < wanted) return { type: 'train', monster };
    return { type: inCity && !trainer.pennants.includes(trainer.place) ? 'seek' : 'travel', monster };
  }
  const weakest = bestOf(trainer.team.filter(isAble), (member) => -grownSize(member)).item;
  if (grownSize(weakest) < wanted) return { type: 'train', monster: weakest.id };
  if (!inCity) return { type: 'travel', monster };
  return trainer.team.every(isAble) ? { type: 'title', monster, foe: foe.id } : { type: 'rest', monster };
}

function destination(game: Game, trainer: Trainer, reach: number): number {
  const { map } = game;
  const near = [...stepsFrom(map, trainer.place)].flatMap(([place, steps]) => (steps <= reach ? place : []));
  const goals = wantsCatch(game, trainer)
    ? [...stepsFrom(map, trainer.place).keys()].filter((place) => !isCity(map, place))
    : citiesOf(map).filter((city) => awaitsTitle(game, trainer) || !trainer.pennants.includes(city));
  return bestOf(near, (place) => -Math.min(...goals.map((goal) => stepsBetween(map, place, goal)))).item;
}

function goOn(game: Game, trainer: Trainer, turn: Turn): Command {
  const pet = trainer.team.find(({ id }) => id === turn.active);
  const wild = wantsCatch(game, trainer);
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
  fight(_, __, { kind, tell, away: { monster } }, random) {
    if (kind === 'wild' && monster.health <= Math.ceil(monster.stats.health / 2)) return { type: 'capture' };
    return { type: tell ? ANSWERS[tell] : pick(random, ['attack', 'guard', 'outflank'] as const) };
  },
});
