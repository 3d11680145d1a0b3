// Where things stand in a battle: the scenery above, and the dice tray below.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Battle, Side } from '@monster-trainer/engine/trainer';
import { type Box, emOf, type Point, type Size } from '../../../../stage/layout/box.ts';
import type { RolledEvent } from '../display.ts';
import { type TrainerTray, trayIn } from './tray.ts';

/** Where a Monster's feet are, and which way it faces: 1 is to the right. */
export interface FootPosition extends Point {
  facing: 1 | -1;
}

export interface BattleLayout {
  em: number;
  scenery: Box;
  tray: Box;
  left: Side;
  spots: Record<Side, FootPosition>;
  /** The side of a Monster's picture. */
  stature: number;
}

export function arenaOf(size: Size, battle: Battle, me: SeatId | null): BattleLayout {
  const em = emOf(size);
  const edge = em * 0.3;
  const trayHeight = em * (size.height > em * 30 ? 8.6 : 7.2);
  const room = { width: size.width - edge * 2, height: Math.max(1, size.height - trayHeight - edge * 3) };
  const width = Math.min(room.width, room.height * 2.6);
  const height = Math.min(room.height, width * 1.05);
  const scenery = { x: (size.width - width) / 2, y: edge + (room.height - height) / 2, width, height };
  const stature = Math.min(width * 0.42, (height - em * 3) * 0.86, height * 0.66);
  const reach = Math.min(width * 0.22, stature * 0.85);
  const left = me !== null && battle.away.seat === me ? 'away' : 'home';
  const spotOf = (side: Side): FootPosition => {
    const facing = side === left ? 1 : -1;
    return { x: size.width / 2 - facing * reach, y: scenery.y + height * 0.88, facing };
  };
  return {
    em,
    scenery,
    tray: { x: scenery.x, y: scenery.y + height + edge, width, height: trayHeight },
    left,
    spots: { home: spotOf('home'), away: spotOf('away') },
    stature,
  };
}

export const battleTray = ({ em, tray, left }: BattleLayout, event: RolledEvent): TrainerTray =>
  trayIn(tray, event, left, em * 0.5, em * 2.1, em * 3.8);

/** A small tray at the feet of the Monster whose obedience is in question. */
export function asideTray({ em, spots, scenery }: BattleLayout, event: RolledEvent): TrainerTray {
  const spot = spots['side' in event ? event.side : 'home'];
  const [width, height] = [em * 10, em * 1.9];
  const y = Math.min(spot.y, scenery.y + scenery.height - height - em * 0.6);
  return trayIn({ x: spot.x - width / 2, y, width, height }, event, 'home', em * 0.25, 0, em * 0.6);
}
