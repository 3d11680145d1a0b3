// Monster Trainer's scenes, on the shared surface.

import { openSurface, type Surface } from '../../../../stage/pixi/surface.ts';
import type { Scene } from '../scene.ts';
import { drawBattle } from './battle.ts';
import { drawDice } from './dice.ts';
import { drawMap } from './map.ts';

export const openStage = (root: HTMLElement): Promise<Surface<Scene>> =>
  openSurface<Scene>(root, {
    paint(brush, scene, stirred) {
      if (scene.arena && scene.show.battle) drawBattle(brush, scene, scene.arena, scene.show.battle, stirred);
      else drawMap(brush, scene);
      drawDice(brush, scene);
    },
    isAlive: ({ arena }) => arena !== null,
    beatOf: ({ show }) => show.beat,
  });
