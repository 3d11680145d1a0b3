// The campaign's scenes, on the shared surface.
import { openSurface, type Surface } from '../../../../stage/pixi/surface.ts';
import type { CampaignScene } from '../scene.ts';
import { drawBattle } from './battle.ts';
import { drawDice } from './dice.ts';
import { drawEvolution } from './evolution.ts';
import { drawRegion } from './region.ts';
import { drawTrail } from './trail.ts';

export const openStage = (root: HTMLElement): Promise<Surface<CampaignScene>> =>
  openSurface<CampaignScene>(root, {
    paint(batch, scene, lastActivity) {
      const { battle, trail } = scene.display;
      if (scene.evolving) drawEvolution(batch, scene, scene.evolving);
      else if (battle) drawBattle(batch, scene, battle, lastActivity);
      else if (trail) drawTrail(batch, scene, trail, lastActivity);
      else drawRegion(batch, scene);
      drawDice(batch, scene);
    },
    hasIdleAnimation: ({ name }) => name !== 'map',
    beatOf: ({ display }) => display.beat,
  });
