// Monster Trainer's scenes, drawn in the stage's thread.
import { serveStage } from '../../../../stage/pixi/serve.ts';
import type { TrainerScene } from '../scene.ts';
import { drawBattle } from './battle.ts';
import { drawDice } from './dice.ts';
import { drawMap } from './map.ts';

serveStage<TrainerScene>({
  paint(batch, scene, lastActivity) {
    if (scene.arena && scene.display.battle) drawBattle(batch, scene, scene.arena, scene.display.battle, lastActivity);
    else drawMap(batch, scene, lastActivity);
    drawDice(batch, scene);
  },
  beatOf: ({ display, game }) => display.beat ?? game,
});
