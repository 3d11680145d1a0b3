// The campaign's scenes, drawn in the stage's thread.
import { serveStage } from '../../../../stage/pixi/serve.ts';
import type { CampaignScene } from '../scene.ts';
import { drawBadge } from './badge.ts';
import { drawBattle } from './battle.ts';
import { drawDice } from './dice.ts';
import { drawEvolution } from './evolution.ts';
import { drawRegion } from './region.ts';
import { drawTrail } from './trail.ts';

serveStage<CampaignScene>({
  paint(batch, scene, lastActivity) {
    const { battle, trail } = scene.display;
    const { ceremony } = scene;
    if (ceremony?.type === 'evolving') drawEvolution(batch, scene, ceremony);
    else if (ceremony) drawBadge(batch, scene, ceremony);
    else if (battle) drawBattle(batch, scene, battle, lastActivity);
    else if (trail) drawTrail(batch, scene, trail, lastActivity);
    else drawRegion(batch, scene, lastActivity);
    drawDice(batch, scene);
  },
  beatOf: ({ display, view }) => display.beat ?? display.reveal ?? view,
});
