// The tray that dice are thrown into, and where each one comes to rest.
import { isSuccess, successes } from '@monster-trainer/engine/core';
import { type Roll, rollsIn, type Side } from '@monster-trainer/engine/trainer';
import { type Box, emOf, type Point, type Size } from '../../../../stage/layout/box.ts';
import type { Viewport } from '../../../../stage/layout/camera.ts';
import type { RolledEvent } from '../display.ts';

/** One side's dice. They are set out from the middle of the tray, so that the two sides of a contest mirror. */
export interface PlacedRoll {
  roll: Roll;
  box: Box;
  caption: Box;
  /** −1 for the left side of a contest, 1 for the right, 0 for a roll that nothing opposes. */
  wing: -1 | 0 | 1;
  /** How many of its successes the other side cancels. */
  cancelled: number;
  /** The dice in the larger roll. Both are set out for that many, so that they can be compared at a glance. */
  most: number;
}

export interface TrainerTray {
  box: Box;
  groups: PlacedRoll[];
}

export interface RestingDie extends Point {
  face: number;
  fate: 'miss' | 'cancelled' | 'success';
}

/** The largest die, in ems. */
export const DIE_EMS = 2.7;

/** The rolls of an event from left to right. */
function rollsAcross(event: RolledEvent, left: Side): Roll[] {
  const rolls = rollsIn(event);
  return ('side' in event ? event.side : 'home') === left ? rolls : rolls.reverse();
}

/** `captions` and `middle` are the room kept for words, under the dice and between the two sides. */
export function trayIn(
  box: Box,
  event: RolledEvent,
  left: Side,
  pad: number,
  captions: number,
  middle: number,
): TrainerTray {
  const rolls = rollsAcross(event, left);
  const opposed = rolls.length > 1;
  const cancelled = opposed ? Math.min(...rolls.map(({ faces }) => successes(faces))) : 0;
  const most = Math.max(1, ...rolls.map(({ faces }) => faces.length));
  const width = opposed ? (box.width - middle) / 2 - pad : box.width - pad * 2;
  const groups = rolls.map((roll, index): PlacedRoll => {
    const x = box.x + pad + index * (width + middle);
    const top = box.y + pad * (captions > 0 ? 2 : 1);
    const bottom = box.y + box.height - Math.max(captions, pad);
    const spill = opposed ? middle * 0.4 : 0;
    return {
      roll,
      box: { x, y: top, width, height: bottom - top },
      caption: { x: x - index * spill, y: bottom, width: width + spill, height: captions },
      wing: opposed ? (index === 0 ? -1 : 1) : 0,
      cancelled,
      most,
    };
  });
  return { box, groups };
}

/** On the map the tray lies at the edge that is further from `avoid`, the counter of whoever rolled. */
export function mapTray(size: Size, viewport: Viewport, event: RolledEvent, avoid: Point): TrainerTray {
  const em = emOf(size);
  const width = Math.min(viewport.box.width, em * 24);
  const height = em * 5.6;
  const y = avoid.y > size.height * 0.55 ? viewport.box.y + em : size.height - height - em * 0.5;
  return trayIn({ x: (size.width - width) / 2, y, width, height }, event, 'home', em * 0.55, em * 1.7, 0);
}

/** Packs the dice best faces first, taking another row only where that makes them clearly larger. */
export function arrange(
  { roll, box, wing, cancelled, most }: PlacedRoll,
  largest: number,
): { side: number; dice: RestingDie[] } {
  const faces = [...roll.faces].sort((one, other) => other - one);
  let rows = 1;
  const pitchWith = (count: number) =>
    Math.min(largest * 1.12, box.height / count, box.width / Math.ceil(most / count));
  for (let count = 2; count <= most; count++) if (pitchWith(count) > pitchWith(rows) * 1.15) rows = count;
  const pitch = pitchWith(rows);
  const across = Math.ceil(faces.length / rows) * pitch;
  const inner = wing < 0 ? box.x + box.width : wing > 0 ? box.x : box.x + (box.width - across) / 2;
  const dice = faces.map(
    (face, index): RestingDie => ({
      face,
      fate: index < cancelled ? 'cancelled' : isSuccess(face) ? 'success' : 'miss',
      x: inner + (wing || 1) * (Math.floor(index / rows) + 0.5) * pitch,
      y: box.y + box.height / 2 + ((index % rows) - (rows - 1) / 2) * pitch,
    }),
  );
  return { side: pitch / 1.12, dice };
}
