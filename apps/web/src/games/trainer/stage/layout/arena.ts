// Where things stand in a battle: the scenery above, and the dice tray below.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Battle, Side } from '@monster-trainer/engine/trainer';
import { clamp } from '../../../../stage/animation.ts';
import { type Box, emOf, type Point, type Size } from '../../../../stage/layout/box.ts';

/** Where a Monster's feet are, and which way it faces: 1 is to the right. */
export interface FootPosition extends Point {
  facing: 1 | -1;
}

export interface BattleLayout {
  em: number;
  /** On a low stage, such as a phone's, the name plates give up a line. */
  low: boolean;
  scenery: Box;
  tray: Box;
  left: Side;
  spots: Record<Side, FootPosition>;
  /** The side of a Monster's picture. */
  stature: number;
  /** Between the Monsters, where a tell and the two moves are shown. */
  signs: Point;
}

export function arenaOf(size: Size, battle: Battle, me: SeatId | null): BattleLayout {
  const em = emOf(size);
  const low = size.height < em * 23;
  const edge = em * (low ? 0.15 : 0.3);
  const trayHeight = clamp(size.height * 0.35, em * 5.6, em * 12.4);
  const room = { width: size.width - em * 0.6, height: Math.max(1, size.height - trayHeight - edge * 3) };
  const width = Math.min(room.width, room.height * 3.4);
  const height = Math.min(room.height, width * 1.05);
  const scenery = { x: (size.width - width) / 2, y: edge + (room.height - height) / 2, width, height };
  const plates = em * (low ? 2.8 : 4.6);
  const stature = Math.min(width * 0.4, (height - plates) * 1.05, height * 0.74);
  const reach = Math.min(width * 0.27, stature * 0.5 + em * 4, width / 2 - stature * 0.64);
  const left = me !== null && battle.away.seat === me ? 'away' : 'home';
  const ground = scenery.y + height * (low ? 0.93 : 0.88);
  const spotOf = (side: Side): FootPosition => {
    const facing = side === left ? 1 : -1;
    return { x: size.width / 2 - facing * reach, y: ground, facing };
  };
  return {
    em,
    low,
    scenery,
    tray: { x: scenery.x, y: scenery.y + height + edge, width, height: trayHeight },
    left,
    spots: { home: spotOf('home'), away: spotOf('away') },
    stature,
    signs: { x: size.width / 2, y: Math.max(scenery.y + plates + em * 2.1, ground - stature * 0.92) },
  };
}
