// Each player's chance of winning the game: a race between the turns that the Hard bot reckons each has left.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  awaitsTitle,
  type Battle,
  duelPrize,
  type Game,
  isCity,
  prizeFor,
  type Trainer,
  titleLegs,
  trainersOf,
} from '@monster-trainer/engine/trainer';
import { chanceToWin } from './chance.ts';
import { chanceFrom } from './fight/edge.ts';
import { woundsAfter } from './plan/battles.ts';
import { Mind } from './plan/mind.ts';
import { HARD } from './plan/style.ts';
import { lineUp, turnsOfTitle } from './plan/title.ts';

/** The lead in turns that multiplies a player's odds by e: this much, and more the longer the race has to run. */
const LUCK = { least: 0.4, perRootTurn: 0.85 };
/** The lead in Ranks that does the same, for each round before a last round that has been called is over. */
const LUCK_IN_RANKS = 0.3;
/** A review weighs every move of a game, so a battle gets fewer trials than a button's estimate does. */
const TRIALS = 120;

/** A player with a worse chance than this in the title match would grow first, and nobody's is better than that. */
const LEAST_MATCH = 0.25;
const SUREST_MATCH = 0.9;

/** One way that a Trainer's present turn may end. */
interface Fate {
  chance: number;
  rank: number;
  turns: number;
}

function turnsFor(game: Game, trainer: Trainer): number {
  if (trainer.rank >= game.options.champion) return -1;
  const mind = new Mind(game, HARD, trainer);
  const legs = awaitsTitle(game, trainer) ? lineUp(mind) : null;
  if (legs && trainer.legs.length > 0) return turnsOfTitle(mind, legs);
  const wounds = mind.squad.reduce((sum, monster) => sum + mind.forHealth(monster) * woundsAfter(monster, 0), 0);
  const turns = mind.turns + wounds - trainer.coins * mind.perCoin;
  if (!legs) return turns;
  return (turns + Math.min(turns + 2, turnsOfTitle(mind, legs))) / 2 + (isCity(game.map, trainer.place) ? 0 : 1);
}

/** The Trainer after winning a battle, with its Monster as it now stands. */
function victor(game: Game, trainer: Trainer, { kind, home, away }: Battle): Trainer {
  if (kind === 'title') {
    const legs = [...trainer.legs, { monster: home.monster.id, foe: away.monster.id }];
    return { ...trainer, legs, rank: trainer.rank + (legs.length === titleLegs(game) ? 1 : 0) };
  }
  const { ranks, marks, teamMarks } = away.seat
    ? duelPrize(game, trainer.seat, away.seat)
    : prizeFor(game, trainer.seat, away);
  const team = trainer.team.map((monster) => {
    const fought = monster.id === home.monster.id;
    return {
      ...(fought && kind !== 'duel' ? home.monster : monster),
      marks: monster.marks + teamMarks + (fought ? marks : 0),
    };
  });
  return { ...trainer, team, rank: trainer.rank + ranks };
}

/** A title match is won at the first try or takes much longer, which its mean alone would hide. */
function restingFates(game: Game, trainer: Trainer): Fate[] {
  const { rank, place } = trainer;
  const turns = turnsFor(game, trainer);
  const ready = rank < game.options.champion && awaitsTitle(game, trainer) && isCity(game.map, place);
  const legs = (ready && lineUp(new Mind(game, HARD, trainer))) || [];
  const through = Math.min(
    SUREST_MATCH,
    legs.reduce((chance, { lead }) => chance * chanceFrom(lead), 1),
  );
  if (legs.length === 0 || through < LEAST_MATCH) return [{ chance: 1, rank, turns }];
  const later = Math.max(legs.length + 2, (turns - through * legs.length) / (1 - through));
  return [
    { chance: through, rank, turns: legs.length },
    { chance: 1 - through, rank, turns: later },
  ];
}

function fatesOf(game: Game, trainer: Trainer): Fate[] {
  const { seat, rank } = trainer;
  const battle = game.battles[seat];
  if (!battle) {
    const turnOwed = rank < game.options.champion && (trainer.turnRound < game.round || game.turns[seat] !== undefined);
    return restingFates(game, trainer).map((fate) => ({ ...fate, turns: fate.turns - (turnOwed ? 1 : 0) }));
  }
  const chance = chanceToWin(game.rulings, battle, TRIALS);
  const won = victor(game, trainer, battle);
  const fallen = battle.kind === 'duel' ? null : battle.home.monster.id;
  const team = trainer.team.map((monster) => (monster.id === fallen ? { ...monster, health: 0 } : monster));
  return [
    { chance, rank: won.rank, turns: turnsFor(game, won) },
    { chance: 1 - chance, rank, turns: turnsFor(game, { ...trainer, team, legs: [] }) },
  ];
}

/** The chances of a field whose fates are known, in turn order. */
function race(game: Game, field: Fate[]): number[] {
  const inTurn = game.options.pace === 'inTurn';
  const finishes = field.map(({ turns }, place) => turns + (inTurn ? place / field.length : 0));
  const soonest = Math.min(...finishes);
  const roundsLeft = game.lastRound === null ? Number.POSITIVE_INFINITY : game.lastRound - game.round + 1;
  const luck = LUCK.least + LUCK.perRootTurn * Math.sqrt(Math.max(0, soonest));
  const crowned = inTurn && field.some(({ rank }) => rank >= game.options.champion);
  const weights = field.map(({ rank }, place) => {
    if (crowned) return rank >= game.options.champion ? 1 : 0;
    if (roundsLeft < soonest + 1) return Math.exp(rank / (LUCK_IN_RANKS * roundsLeft));
    return Math.exp((soonest - (finishes[place] ?? 0)) / luck);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** For every seat that plays or has played. The chances sum to 1, and a seat that resigned has none. */
export function winChances(game: Game): Record<SeatId, number> {
  const chances = Object.fromEntries([...game.order, ...Object.keys(game.trainers)].map((seat) => [seat, 0]));
  const trainers = trainersOf(game);
  if (game.phase !== 'playing' || trainers.length === 0) {
    const level = game.phase === 'over' ? game.winners : game.order;
    for (const seat of level) chances[seat] = 1 / level.length;
    return chances;
  }
  const fields = trainers
    .map((trainer) => fatesOf(game, trainer))
    .reduce<Fate[][]>((known, fates) => known.flatMap((field) => fates.map((fate) => [...field, fate])), [[]]);
  for (const field of fields) {
    const weight = field.reduce((product, { chance }) => product * chance, 1);
    const shares = race(game, field);
    for (const [place, { seat }] of trainers.entries())
      chances[seat] = (chances[seat] ?? 0) + weight * (shares[place] ?? 0);
  }
  return chances;
}
