// What a place on the map is called.
import { type CardMap, cardAt, isFaceCard, terrainOf } from '@monster-trainer/engine/core';
import { cityKind, type Game } from '@monster-trainer/engine/trainer';
import { cityName } from '../art/cities.ts';
import { CITY_KIND_NAMES, cityEffect, TERRAIN_NAMES } from './terms.ts';

/** Columns are lettered and rows numbered, as in "C4". */
export const gridName = ({ width }: CardMap, place: number): string =>
  `${String.fromCharCode(65 + (place % width))}${Math.floor(place / width) + 1}`;

export function placeName(map: CardMap, place: number): string {
  const card = cardAt(map, place);
  return isFaceCard(card) ? cityName(card) : `${TERRAIN_NAMES[terrainOf(card)]} ${gridName(map, place)}`;
}

/** "Spa: a turn that ends here heals your team". Null in the wilderness. */
export function cityPerk({ map, rulings }: Game, place: number): string | null {
  const kind = cityKind(map, place);
  return kind && `${CITY_KIND_NAMES[kind]}: ${cityEffect(rulings, kind)}`;
}
