// Where wild Monsters live.
import { type CardMap, cardAt, type Suit, stepsFrom } from '../../core/map.ts';
import { type Game, isCity } from '../game.ts';
import type { MonsterType } from '../monster.ts';

/** The suit of the wilderness that each Type lives in. A Flying Monster lives in any. */
export const HABITATS: Record<MonsterType, Suit | null> = {
  flying: null,
  stealthy: 'clubs',
  lumbering: 'hearts',
  amphibious: 'spades',
  digging: 'diamonds',
};

/** The cards that a Type lives on, nearest first. On a map with none of its suit, any wilderness will do. */
export function habitatOf(map: CardMap, from: number, type: MonsterType): number[] {
  const wilderness = [...stepsFrom(map, from).keys()].filter((place) => !isCity(map, place));
  const suited = wilderness.filter((place) => cardAt(map, place).suit === HABITATS[type]);
  return suited.length > 0 ? suited : wilderness;
}

/** A free card if there is one. */
export function nearestHabitat(map: CardMap, from: number, type: MonsterType, taken: ReadonlySet<number>): number {
  const places = habitatOf(map, from, type);
  return places.find((place) => !taken.has(place)) ?? places[0] ?? from;
}

export const sightedPlaces = (game: Game): Set<number> =>
  new Set(Object.values(game.sighted).map(({ place }) => place));
