// Where cards lie on the stage, and dealing them there.

import type { CardMap } from '@monster-trainer/engine/core';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../animation.ts';
import type { DealAnimation } from '../deal.ts';
import { between, type Point, type Size, scatter, shifted } from '../layout/box.ts';
import { onStage, type View } from '../layout/camera.ts';
import { CARD, CELL, cardCentre, tiltOf } from '../layout/table.ts';
import { CARD_BACK } from './artwork.ts';
import type { Picture } from './picture.ts';
import { CARD_SHADOW, CARD_SURROUND } from './props.ts';
import type { Brush } from './sprites.ts';

export interface Table {
  size: Size;
  view: View;
  map: CardMap;
}

export const centreOn = ({ view, map }: Table, place: number): Point => onStage(view, cardCentre(map, place));

export function isInSight(table: Table, place: number): boolean {
  const { x, y } = centreOn(table, place);
  const margin = CELL.height * table.view.scale;
  return x > -margin && y > -margin && x < table.size.width + margin && y < table.size.height + margin;
}

/** How much of the deal is done, from 0 to 1. */
export const dealProgress = (brush: Brush, deal: DealAnimation): number =>
  deal === 'due' ? 0 : deal ? brush.through(deal) : 1;

/** Each card flies from the dealer's hand face down, and is turned over where it lands. */
export function drawDeal(
  brush: Brush,
  table: Table,
  places: number[],
  faceOf: (place: number) => Picture,
  share: number,
): void {
  const { scale } = table.view;
  const width = CARD.width * scale;
  const hand = { x: table.size.width / 2, y: table.size.height + CARD.height * scale * 0.1 };
  if (share < 0.6) brush.put(CARD_BACK, hand, width);
  for (const [index, place] of places.entries()) {
    const leaves = (index / places.length) * 0.6;
    const face = faceOf(place);
    brush.prepare(face, width);
    if (share <= leaves) continue;
    const flown = Easing.Cubic.Out(part(share, leaves, leaves + 0.24));
    const turned = part(share, leaves + 0.22, leaves + 0.4);
    const at = between(hand, centreOn(table, place), flown);
    const stroke = {
      turn: mix(scatter(place, 1) * 2.5, tiltOf(place), flown),
      scale: 1 + arch(turned) * 0.12,
      scaleX: Math.abs(Math.cos(turned * Math.PI)),
    };
    brush.put(CARD_SHADOW, shifted(at, 0, 6 * scale), CARD_SURROUND * scale, stroke);
    if (turned < 0.5 || !brush.put(face, at, width, stroke)) brush.put(CARD_BACK, at, width, stroke);
  }
}
