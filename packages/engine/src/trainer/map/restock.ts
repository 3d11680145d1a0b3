// The map between rounds: who moves on, who arrives, and the legendary's wandering. It all rolls on the table's stream.
import { type Roller, rollOn, TABLE_STREAM } from '../../core/dice.ts';
import { stepsFrom } from '../../core/map.ts';
import { citiesOf, type Game, isCity } from '../game.ts';
import type { Monster } from '../monster.ts';
import type { Move } from '../move.ts';
import { rollRival, rollWild } from '../setup/opposition.ts';
import { legendOf } from './finds.ts';
import { habitatOf, sightedPlaces } from './habitats.ts';

export const legendRound = ({ rulings }: Pick<Game, 'rulings'>): number => rulings.legendRound;

const nextId = (move: Move): string => `map.${move.game.rolled++}`;

const anyOf = (roll: Roller, places: number[]): number | undefined =>
  places.length > 1 ? rollOn(roll, places) : places[0];

function freeHabitat(game: Game, { type }: Monster): number[] {
  const taken = sightedPlaces(game);
  return habitatOf(game.map, citiesOf(game.map)[0] ?? 0, type).filter((place) => !taken.has(place));
}

function postRivals(move: Move, roll: Roller): void {
  const { rulings, map, round, rivals } = move.game;
  const places = Object.values(rivals).map(({ place }) => place);
  for (const city of citiesOf(map)) {
    for (let count = places.filter((place) => place === city).length; count < rulings.rivalsPerCity; count++) {
      // The first rivals stay for different lengths of time, so that they do not all move on together.
      const stay = places.length === 0 ? rulings.rivalRounds - (move.game.rolled % 3) : rulings.rivalRounds;
      const id = nextId(move);
      move.set('rivals', id, rollRival(roll, id, city, Math.max(1, round) + stay - 1));
    }
  }
}

/** A Monster whose terrain is full is not sighted. */
function sightWild(move: Move, roll: Roller): void {
  const { rulings, order, round, sighted } = move.game;
  for (let count = Object.keys(sighted).length; count < order.length + rulings.spareSightings; count++) {
    const monster = rollWild(roll, nextId(move));
    const place = anyOf(roll, freeHabitat(move.game, monster));
    const until = Math.max(1, round) + rulings.sightingRounds - 1;
    if (place !== undefined) move.set('sighted', monster.id, { monster, rival: null, place, until });
  }
}

/** It drives off whoever stands on its card. */
function announceLegend(move: Move, roll: Roller): void {
  const { game } = move;
  const monster = { ...rollWild(roll, nextId(move), game.rulings.legendBase), legendary: true };
  const place = anyOf(roll, habitatOf(game.map, citiesOf(game.map)[0] ?? 0, monster.type)) ?? 0;
  move.removeWhere('sighted', (find) => find.place === place);
  move.set('sighted', monster.id, { monster, rival: null, place, until: null });
  game.legendAppeared = true;
  move.tell({ type: 'legendAppeared', name: monster.name, place });
}

function roamLegend(move: Move, roll: Roller): void {
  const { game } = move;
  const legend = legendOf(game);
  if (!legend) return;
  const taken = sightedPlaces(game);
  const near = [...stepsFrom(game.map, legend.place)]
    .filter(([place, steps]) => steps <= game.rulings.legendSteps && !isCity(game.map, place) && !taken.has(place))
    .map(([place]) => place);
  const to = anyOf(roll, near);
  if (to === undefined) return;
  move.set('sighted', legend.monster.id, { ...legend, place: to });
  move.tell({ type: 'legendRoamed', name: legend.monster.name, from: legend.place, to });
}

/** New arrivals take the place of those who have gone. */
export function refill(move: Move): void {
  const roll = move.roller(TABLE_STREAM);
  postRivals(move, roll);
  sightWild(move, roll);
}

export function restock(move: Move): void {
  const { game } = move;
  const roll = move.roller(TABLE_STREAM);
  const isDue = ({ until }: { until: number | null }) => until !== null && until < game.round;
  move.removeWhere('rivals', isDue);
  move.removeWhere('sighted', isDue);
  if (game.legendAppeared) roamLegend(move, roll);
  else if (game.round >= legendRound(game)) announceLegend(move, roll);
  refill(move);
}
