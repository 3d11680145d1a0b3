// The allies in a shared fight, each with a place that does not change as they take their turns.
import { alliedSides, type Battle, type PlayerSide } from '@monster-trainer/engine/ichi';
import { type Station, stationOf } from './layout/formation.ts';
import type { GroundLayout } from './layout/ground.ts';

export interface StagedAlly extends Station {
  side: PlayerSide;
}

/** From the back of the stage to the front. */
export function alliesOn(ground: GroundLayout, battle: Battle, viewer: string | null): StagedAlly[] {
  const sides = alliedSides(battle).sort((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer));
  return sides
    .map((side, index) => ({ side, ...stationOf(ground, index, sides.length) }))
    .sort((a, b) => a.foot.y - b.foot.y);
}
