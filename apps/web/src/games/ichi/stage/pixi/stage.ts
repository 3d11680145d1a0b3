// The campaign's scenes, on the shared surface.
import { openSurface, type Surface } from '../../../../stage/pixi/surface.ts';
import type { Scene } from '../scene.ts';
import { drawBattle } from './battle.ts';
import { drawDice } from './dice.ts';
import { drawEvolution } from './evolution.ts';
import { drawRegion } from './region.ts';
import { drawTrail } from './trail.ts';

export const openStage = (root: HTMLElement): Promise<Surface<Scene>> =>
  openSurface<Scene>(root, {
    paint(brush, scene, stirred) {
      const { battle, trail } = scene.show;
      if (scene.evolving) drawEvolution(brush, scene, scene.evolving);
      else if (battle) drawBattle(brush, scene, battle, stirred);
      else if (trail) drawTrail(brush, scene, trail, stirred);
      else drawRegion(brush, scene);
      drawDice(brush, scene);
    },
    isAlive: ({ name }) => name !== 'map',
    beatOf: ({ show }) => show.beat,
  });
