// Routes between the cities whose pennants are still to win, measured in turns of travel.
import { expectedOver, stepsBetween } from '@monster-trainer/engine/core';
import { citiesOf, type Game } from '@monster-trainer/engine/trainer';

const turnsByDice: number[][] = [];

/** The mean turns that a pool of Country takes over some steps, when every turn goes at least one. */
export function turnsOver(dice: number, steps: number): number {
  if (steps <= 0) return 0;
  turnsByDice[dice] ??= [];
  turnsByDice[dice][steps] ??= 1 + expectedOver(dice, (hits) => turnsOver(dice, steps - Math.max(1, hits)));
  return turnsByDice[dice][steps];
}

/** The mean turns from one pennant to the next, on a map as it is usually dealt. */
export const legTurns = (dice: number): number =>
  0.4 * turnsOver(dice, 1) + 0.35 * turnsOver(dice, 2) + 0.17 * turnsOver(dice, 3) + 0.08 * turnsOver(dice, 4);

const cities = new WeakMap<Game['map'], number[]>();

/** Holding every pennant clears them, so there is always a city to go to. */
export function citiesLeft({ map }: Game, pennants: number[]): number[] {
  const all = cities.get(map) ?? citiesOf(map);
  cities.set(map, all);
  const left = all.filter((city) => !pennants.includes(city));
  return left.length > 0 ? left : all;
}

export function stepsToNearest({ map }: Game, from: number, places: number[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const place of places) least = Math.min(least, stepsBetween(map, from, place));
  return least;
}

const LEGS_AHEAD = 4;
/** A tour goes on to one of this many nearest cities. */
const BRANCHES = 2;

function tour(game: Game, dice: number, from: number, left: number[], legs: number): number {
  if (legs === 0 || left.length === 0) return 0;
  const nearest = left.toSorted((a, b) => stepsBetween(game.map, from, a) - stepsBetween(game.map, from, b));
  const by = nearest.slice(0, BRANCHES).map((city, at) => {
    const onward = tour(game, dice, city, nearest.toSpliced(at, 1), legs - 1);
    return turnsOver(dice, stepsBetween(game.map, from, city)) + onward;
  });
  return Math.min(...by);
}

/** For any card: the turns of travel that the best tour of the next few cities takes, beyond reaching the nearest. */
export function detours(game: Game, dice: number, left: number[], pennantsToWin: number): (place: number) => number {
  const legs = Math.min(LEGS_AHEAD, pennantsToWin - 1);
  const onward = left.map((city, at) => tour(game, dice, city, left.toSpliced(at, 1), legs));
  return (place) => {
    const tours = left.map((city, at) => turnsOver(dice, stepsBetween(game.map, place, city)) + (onward[at] ?? 0));
    return Math.min(...tours) - turnsOver(dice, stepsToNearest(game, place, left));
  };
}
