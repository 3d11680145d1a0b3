// Where things stand on the trail and in battle: scenery over the whole stage, with the dice tray at its foot.
import type { SideName } from '@monster-trainer/engine/ichi';
import { type Box, emOf, type Point, type Size } from '../../../../stage/layout/box.ts';
import type { Hand } from '../throws.ts';

export interface Ground {
  em: number;
  scenery: Box;
  /** The side of a legamon's picture. */
  stature: number;
  /** Where feet go. */
  left: Point;
  right: Point;
}

const TRAY_EMS = 4.5;
export const DIE_EMS = 2.15;

export function groundOf(size: Size): Ground {
  const em = emOf(size);
  const edge = em * 0.3;
  const width = Math.min(size.width - edge * 2, size.height * 2.4);
  const height = Math.max(1, Math.min(size.height - edge * 2, width * 1.05));
  const scenery = { x: (size.width - width) / 2, y: (size.height - height) / 2, width, height };
  const y = scenery.y + height - Math.max(em * (TRAY_EMS + 1), height * 0.2);
  const stature = Math.max(em * 4, Math.min(width * 0.42, (y - scenery.y - em * 3.4) / 0.92, height * 0.56));
  const reach = Math.min(width * 0.23, stature * 0.9);
  return { em, scenery, stature, left: { x: size.width / 2 - reach, y }, right: { x: size.width / 2 + reach, y } };
}

export interface LaidHand extends Hand {
  box: Box;
  /** The edge that its dice are thrown in from. */
  wing: -1 | 1;
  side: SideName | null;
  /** The side of a die, and where each comes to rest. */
  die: number;
  rests: Point[];
}

export interface Tray {
  box: Box;
  hands: LaidHand[];
}

/** At the foot of `room`. The hand of the side that stands on the `left` is laid there too. */
export function trayOf(room: Box, em: number, hands: Hand[], left: SideName): Tray {
  const brief = hands.length === 1 && hands.every(({ label }) => label.length < 26);
  const width = Math.min(room.width - em * 0.8, em * (brief ? 15 : 27));
  const height = em * TRAY_EMS;
  const box = { x: room.x + (room.width - width) / 2, y: room.y + room.height - height - em * 0.4, width, height };
  const ordered = hands[1]?.side === left ? [...hands].reverse() : hands;
  const share = width / Math.max(1, hands.length);
  return {
    box,
    hands: ordered.map((hand, index) => {
      const own = { ...box, x: box.x + share * index, width: share };
      const count = hand.dice.length;
      const die = Math.min(em * DIE_EMS, share / (count * 1.25 + 0.3));
      const rests = hand.dice.map((_, at) => ({
        x: own.x + share / 2 + (at - (count - 1) / 2) * die * 1.25,
        y: box.y + em * 1.95,
      }));
      return { ...hand, box: own, wing: hand.side && hand.side !== left ? 1 : -1, die, rests };
    }),
  };
}
