// Where the members of a party stand, on the trail and in a fight. The first place is the viewer's, at the front.
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import type { GroundLayout } from './ground.ts';

/** By the party's size: how tall each is, and its offsets from the spot of one who is alone. Every other one stands back. */
const FORMATIONS = [
  { scale: 1, across: [0] },
  { scale: 0.76, across: [0.2, -0.28] },
  { scale: 0.66, across: [0.3, 0, -0.3] },
  { scale: 0.58, across: [0.36, 0.12, -0.12, -0.34] },
];

/** How far back, in statures. */
const BACK_ROW = 0.24;

export interface Station {
  foot: Point;
  stature: number;
}

export function stationOf({ left, stature, scenery }: GroundLayout, index: number, count: number): Station {
  const { scale = 1, across = [] } = FORMATIONS[count - 1] ?? {};
  // A low stage has small figures and room to spare, into which they spread.
  const width = Math.min(stature * 1.9, (left.x - scenery.x) * 1.6);
  const back = index % 2 === 1 ? BACK_ROW * (count === 2 ? 0.4 : 1) : 0;
  return { foot: shifted(left, (across[index] ?? 0) * width, -back * stature), stature: stature * scale };
}
