// A battle: its scenery, and two legamon on it.

import { activeOf, type Battle, otherSide, type SideName } from '@monster-trainer/engine/ichi';
import { between, centreOf, shifted } from '../../../../stage/layout/box.ts';
import { livelinessOf } from '../../../../stage/pixi/figure.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { CONFETTI } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { type CampaignScene, spotOf, stationIn } from '../scene.ts';
import { drawAllies } from './allies.ts';
import { legamonPicture, sceneryPicture } from './artwork.ts';
import { BLOCK, drawEffect, STATUS_PICTURES } from './effects.ts';
import { PIECE } from './elements.ts';
import { drawLegamon, MIDDLE } from './legamon.ts';
import { poseOf } from './pose.ts';
import { blockPicture, HEART } from './props.ts';
import { drawField, drawVeil, drawWeather } from './weather.ts';

/** `lastActivity` is when something last happened. */
export function drawBattle(batch: SpriteBatch, scene: CampaignScene, battle: Battle, lastActivity: number): void {
  const { ground, display, reducedMotion } = scene;
  const { scenery, stature, em } = ground;
  const { almanac } = scene.open;
  const { ending, caughtIn, trail } = display;
  const beat = reducedMotion ? null : display.beat;
  const share = beat ? batch.progressOf(beat) : 1;
  const life = livelinessOf(batch, lastActivity);
  const weather = trail && trail.scenery !== 'ruin' ? trail.weather : 'clear';

  const damage = beat?.phase === 'result' && beat.event.type === 'attacked' ? (beat.event.hit?.damage ?? 0) : 0;
  const jolt = Math.min(damage, 8) * (1 - share) ** 2 * Math.sin(share * 30);
  batch.draw(
    sceneryPicture(battle.scenery, weather, ground),
    shifted(centreOf(scenery), jolt * em * 0.04, 0),
    scenery.width,
  );
  if (trail?.dark) drawVeil(batch, scene, '#0c0c22', 0.55);
  if (battle.field) drawField(batch, scene, battle.field.type);

  drawAllies(batch, scene, battle, life);
  const inFront = beat && 'by' in beat.event ? beat.event.by.side : 'away';
  for (const side of [otherSide(inFront), inFront]) {
    const model = activeOf(battle[side]);
    const { stature } = stationIn(scene, side);
    const pose = poseOf(display, battle, side, beat, share, almanac);
    const foot = between(spotOf(scene, side), spotOf(scene, otherSide(side)), pose.advance);
    const facing = side === scene.left ? 1 : -1;
    for (const mood of ['fierce', 'hurt', 'fainted'] as const)
      batch.preload(legamonPicture(almanac, model, mood), stature);
    drawLegamon(batch, almanac, { model, pose, foot, facing, stature }, life);
    if (ending || model.hp === 0 || pose.alpha * pose.scale < 1) continue;
    for (const [index, status] of model.statuses.entries()) {
      const bob = Math.sin(batch.now / 260 + index * 2) * 0.015 * life;
      const at = shifted(foot, -facing * stature * (0.3 - index * 0.14), -stature * (0.62 + bob));
      batch.draw(STATUS_PICTURES[status], at, stature * PIECE, { scale: 0.6 });
    }
  }

  const middleOf = (side: SideName) => shifted(spotOf(scene, side), 0, -stature * MIDDLE);
  const middles = { home: middleOf('home'), away: middleOf('away') };
  if (caughtIn)
    batch.draw(blockPicture(caughtIn), shifted(spotOf(scene, 'away'), 0, -stature * BLOCK * 0.4), stature * BLOCK);
  if (beat) drawEffect({ batch, almanac, stature, share, middles }, beat);
  drawWeather(batch, scene, weather);
  if (beat?.event.type !== 'battleEnded' || !ending?.winner || !battle[ending.winner].seat) return;
  const party = { count: 28, reach: stature * 0.8, fall: stature * 0.5, width: stature * 0.07 };
  spray(
    batch,
    ending.how === 'befriended' ? [HEART] : CONFETTI,
    shifted(middles[ending.winner], 0, -stature * 0.4),
    share,
    party,
  );
}
