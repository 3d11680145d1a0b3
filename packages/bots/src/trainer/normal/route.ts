// Where to move.
import { stepsBetween, stepsFrom } from '@monster-trainer/engine/core';
import { citiesOf, type Game, isCity, type Trainer } from '@monster-trainer/engine/trainer';
import { bestOf } from '../../core/best.ts';

/** How much the way to the city after this one counts. Under a step, so that every move brings some city nearer. */
const ONWARD = 0.9;

/** The card within reach that is best for winning the next pennants, or for hunting on the way to them. */
export function destination(game: Game, { place, pennants }: Trainer, reach: number, toHunt: boolean): number {
  const { map } = game;
  const wanted = citiesOf(map).filter((city) => !pennants.includes(city));
  const nearest = (from: number, cities: number[]) => Math.min(...cities.map((city) => stepsBetween(map, from, city)));
  const onward = new Map(
    wanted.map((city) => {
      const others = wanted.filter((other) => other !== city);
      return [city, ONWARD * (1 - 1 / nearest(city, others))];
    }),
  );
  const distance = (from: number) =>
    Math.min(...wanted.map((city) => stepsBetween(map, from, city) + (onward.get(city) ?? 0)));
  const inReach = [...stepsFrom(map, place)].filter(([, steps]) => steps <= reach).map(([to]) => to);
  const wilds = toHunt ? inReach.filter((to) => !isCity(map, to)) : [];
  return bestOf(wilds.length > 0 ? wilds : inReach, (to) => -distance(to)).item;
}
