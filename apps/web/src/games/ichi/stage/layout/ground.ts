// Where things stand on the trail and in battle: scenery over the whole stage, with the dice tray at its foot.
import type { SideName } from '@monster-trainer/engine/ichi';
import { type Box, emOf, type Point, type Size } from '../../../../stage/layout/box.ts';
import type { DiceGroup } from '../throws.ts';

export interface GroundLayout {
  em: number;
  scenery: Box;
  /** The side of a legamon's picture. */
  stature: number;
  /** Where feet go. */
  left: Point;
  right: Point;
}

export const TRAY_EMS = 4.5;
export const DIE_EMS = 2.15;

export function groundOf(size: Size): GroundLayout {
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

export interface PlacedDiceGroup extends DiceGroup {
  box: Box;
  /** The edge that its dice are thrown in from. */
  wing: -1 | 1;
  side: SideName | null;
  /** The side of a die, and where each comes to rest. */
  die: number;
  rests: Point[];
}

export interface CampaignTray {
  box: Box;
  groups: PlacedDiceGroup[];
}

/** At the foot of `room`. The dice of the side that stands on the `left` are laid there too. */
export function trayOf(room: Box, em: number, groups: DiceGroup[], left: SideName): CampaignTray {
  const brief = groups.length === 1 && groups.every(({ label }) => label.length < 26);
  const width = Math.min(room.width - em * 0.8, em * (brief ? 15 : 27));
  const height = em * TRAY_EMS;
  const box = { x: room.x + (room.width - width) / 2, y: room.y + room.height - height - em * 0.4, width, height };
  const ordered = groups[1]?.side === left ? [...groups].reverse() : groups;
  const share = width / Math.max(1, groups.length);
  return {
    box,
    groups: ordered.map((group, index) => {
      const own = { ...box, x: box.x + share * index, width: share };
      const count = group.dice.length;
      const die = Math.min(em * DIE_EMS, share / (count * 1.25 + 0.3));
      const rests = group.dice.map((_, at) => ({
        x: own.x + share / 2 + (at - (count - 1) / 2) * die * 1.25,
        y: box.y + em * 1.95,
      }));
      return { ...group, box: own, wing: group.side && group.side !== left ? 1 : -1, die, rests };
    }),
  };
}
