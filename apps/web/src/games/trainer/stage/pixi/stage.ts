// Monster Trainer's scenes, on the shared surface.
import { openSurface, type Surface } from '../../../../stage/pixi/surface.ts';
import type { TrainerScene } from '../scene.ts';
import { drawBattle } from './battle.ts';
import { drawDice } from './dice.ts';
import { drawMap } from './map.ts';

export const openStage = (root: HTMLElement): Promise<Surface<TrainerScene>> =>
  openSurface<TrainerScene>(root, {
    paint(batch, scene, lastActivity) {
      if (scene.arena && scene.display.battle)
        drawBattle(batch, scene, scene.arena, scene.display.battle, lastActivity);
      else drawMap(batch, scene, lastActivity);
      drawDice(batch, scene);
    },
    beatOf: ({ display, game }) => display.beat ?? game,
  });
