// Where cards lie on the stage, and dealing them there.
import { type CardMap, placesOf } from '@monster-trainer/engine/core';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../animation.ts';
import type { DealAnimation } from '../deal.ts';
import { between, type Point, type Size, scatter, shifted } from '../layout/box.ts';
import { type MapTransform, onStage } from '../layout/camera.ts';
import { CARD, CELL, cardCentre, tableSize, tiltOf } from '../layout/table.ts';
import { CARD_BACK } from './artwork.ts';
import type { Picture } from './picture.ts';
import { CARD_SHADE, CARD_SHADOW } from './props.ts';
import type { SpriteBatch, SpriteOptions, StillBatch } from './sprites.ts';
import type { Still } from './still.ts';

/** Where a map lies on a stage of this size. */
export interface MapPlacement {
  size: Size;
  transform: MapTransform;
  map: CardMap;
}

export const centreOn = ({ transform, map }: MapPlacement, place: number): Point =>
  onStage(transform, cardCentre(map, place));

function isVisible(table: MapPlacement, place: number): boolean {
  const { x, y } = centreOn(table, place);
  const margin = CELL.height * table.transform.scale;
  return x > -margin && y > -margin && x < table.size.width + margin && y < table.size.height + margin;
}

export const visiblePlaces = (table: MapPlacement): number[] =>
  placesOf(table.map).filter((place) => isVisible(table, place));

/** A card's tilt does not show in so soft a shadow, and what is not turned is drawn in half the time. */
export const drawCardShadow = (batch: StillBatch, at: Point, scale: number, options?: SpriteOptions): boolean =>
  batch.draw(CARD_SHADOW, shifted(at, 0, 6 * scale), CARD_SHADOW.width * scale, options);

export const drawCardShade = (batch: StillBatch, at: Point, scale: number, options: SpriteOptions): boolean =>
  batch.draw(CARD_SHADE, at, CARD_SHADE.width * scale, options);

/** The cards, and whatever else changes only with `inputs`. `draw` must place them by the table that it is given. */
export const stillOf = (
  { map, transform }: MapPlacement,
  inputs: unknown[],
  draw: (batch: StillBatch, table: MapPlacement) => void,
): Still => ({
  inputs: [map, ...inputs],
  size: tableSize(map),
  transform,
  draw: (layer, placed, size) => draw(layer, { map, size, transform: placed }),
});

/** How much of the deal is done, from 0 to 1. */
export const dealProgress = (batch: SpriteBatch, deal: DealAnimation): number =>
  deal === 'due' ? 0 : deal ? batch.progressOf(deal) : 1;

/** Each card flies from the dealer's hand face down, and is turned over where it lands. */
export function drawDeal(
  batch: SpriteBatch,
  table: MapPlacement,
  places: number[],
  faceOf: (place: number) => Picture,
  share: number,
): void {
  const { scale } = table.transform;
  const width = CARD.width * scale;
  const hand = { x: table.size.width / 2, y: table.size.height + CARD.height * scale * 0.1 };
  if (share < 0.6) batch.draw(CARD_BACK, hand, width);
  for (const [index, place] of places.entries()) {
    const leaves = (index / places.length) * 0.6;
    const face = faceOf(place);
    batch.preload(face, width);
    if (share <= leaves) continue;
    const flown = Easing.Cubic.Out(part(share, leaves, leaves + 0.24));
    const turned = part(share, leaves + 0.22, leaves + 0.4);
    const at = between(hand, centreOn(table, place), flown);
    const options = {
      turn: mix(scatter(place, 1) * 2.5, tiltOf(place), flown),
      scale: 1 + arch(turned) * 0.12,
      scaleX: Math.abs(Math.cos(turned * Math.PI)),
    };
    drawCardShadow(batch, at, scale, { ...options, turn: options.turn - tiltOf(place) });
    if (turned < 0.5 || !batch.draw(face, at, width, options)) batch.draw(CARD_BACK, at, width, options);
  }
}
