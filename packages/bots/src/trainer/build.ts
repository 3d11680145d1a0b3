// Building a character: everything at random but the placement.
import { pick, type Random, type SeatId, sample, stepsBetween } from '@monster-trainer/engine/core';
import { type Build, citiesOf, type Game, offered } from '@monster-trainer/engine/trainer';

/** Cities are scored by how many others lie close, since every Rank needs a new one. */
function goodStarts({ map }: Game): number[] {
  const cities = citiesOf(map);
  const company = (city: number) => cities.reduce((sum, other) => sum + 1 / (1 + stepsBetween(map, city, other)), 0);
  return cities.toSorted((a, b) => company(b) - company(a)).slice(0, Math.ceil(cities.length / 2));
}

/** A random legal character, standing in one of the better-connected cities. */
export function surpriseBuild(game: Game, seat: SeatId, random: Random): Build {
  const [choice] = offered(game, seat, 'build');
  if (!choice) throw new Error(`Seat ${seat} has nothing to build`);
  return { ...sample(choice, random), place: pick(random, goodStarts(game)) };
}
