import type { SideName } from '@monster-trainer/engine/ichi';
import type { Point } from '../../../stage/layout/box.ts';
import { alliesOn } from './allies.ts';
import type { Station } from './layout/formation.ts';
import type { CampaignScene } from './scene.ts';

/** Where a side's legamon stands, and how tall. Allies share the room of one. */
export function stationIn({ ground, left, display: { battle }, view }: CampaignScene, side: SideName): Station {
  const allies = battle?.allies && side === 'home' ? alliesOn(ground, battle, view.seat) : [];
  const acting = allies.find((ally) => ally.side === battle?.home);
  return acting ?? { foot: side === left ? ground.left : ground.right, stature: ground.stature };
}

export const spotOf = (scene: CampaignScene, side: SideName): Point => stationIn(scene, side).foot;
