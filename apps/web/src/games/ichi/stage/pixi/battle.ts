// A battle: its scenery, and two legamon on it.

import { type Almanac, activeOf, type Battle, otherSide, type Side, type SideName } from '@monster-trainer/engine/ichi';
import { part } from '../../../../stage/animation.ts';
import { between, centreOf, shifted } from '../../../../stage/layout/box.ts';
import { type Figure, livelinessOf, preloadMoods } from '../../../../stage/pixi/figure.ts';
import { drawConfetti, drawVeil } from '../../../../stage/pixi/occasion.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import { WELCOME } from '../occasions.ts';
import type { CampaignScene } from '../scene.ts';
import { spotOf, stationIn } from '../stations.ts';
import { drawAllies } from './allies.ts';
import { legamonActor, motifPicture, sceneryPicture } from './artwork.ts';
import { BLOCK, drawEffect, orbOver } from './effects.ts';
import { PIECE } from './elements.ts';
import { drawLegamon, MIDDLE } from './legamon.ts';
import { drawOccasion } from './occasion.ts';
import { poseOf } from './pose.ts';
import { blockPicture, HEART, halo } from './props.ts';
import { drawCage, STATUS_PICTURES } from './riders.ts';
import { drawField, drawWeather } from './weather.ts';

/** What stays on a legamon from round to round: its statuses, a trap, and a move that it has wound up. */
function drawMarks(
  batch: SpriteBatch,
  almanac: Almanac,
  side: Side,
  { foot, facing, stature }: Omit<Figure, 'pose'>,
  { life, caged }: { life: number; caged: number },
): void {
  const { trapped, winding } = side.form;
  if (trapped > 0) drawCage(batch, foot, stature, caged);
  for (const [index, status] of activeOf(side).statuses.entries()) {
    const bob = Math.sin(batch.now / 260 + index * 2) * 0.015 * life;
    const at = shifted(foot, -facing * stature * (0.3 - index * 0.14), -stature * (0.62 + bob));
    batch.draw(STATUS_PICTURES[status], at, stature * PIECE, { scale: 0.6 });
  }
  if (!winding) return;
  const type = almanac.moves[winding.move]?.type ?? 'normal';
  const orb = orbOver(shifted(foot, 0, -stature * MIDDLE), stature);
  batch.draw(halo(TYPE_COLOURS[type]), orb, stature * 1.2, { scale: 0.5 + Math.sin(batch.now / 120) * 0.05 * life });
  batch.draw(motifPicture(type), orb, stature * PIECE);
}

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
  if (trail?.dark) drawVeil(batch, ground, '#0c0c22', 0.55);
  if (battle.field) drawField(batch, scene, battle.field.type);

  drawOccasion(batch, scene, battle, beat, share);
  const closing = beat?.event.type === 'battleEnded' ? share : 0;
  drawAllies(batch, scene, battle, life, ending?.winner === 'home' ? closing : 0);
  const inFront = beat && 'by' in beat.event ? beat.event.by.side : 'away';
  for (const side of [otherSide(inFront), inFront]) {
    const model = activeOf(battle[side]);
    const { stature } = stationIn(scene, side);
    const actor = legamonActor(almanac, model);
    const pose = poseOf(display, battle, { side, plan: actor.plan, almanac }, beat, share);
    const foot = between(spotOf(scene, side), spotOf(scene, otherSide(side)), pose.advance);
    const facing = side === scene.left ? 1 : -1;
    preloadMoods(batch, actor, ['fierce', 'hurt', 'fainted'], stature);
    drawLegamon(batch, almanac, { model, pose, foot, facing, stature }, life);
    if (ending || model.hp === 0 || pose.alpha * pose.scale < 1) continue;
    const caging = beat?.event.type === 'affected' && beat.event.change.is === 'trapped' && beat.event.on.side === side;
    drawMarks(batch, almanac, battle[side], { foot, facing, stature }, { life, caged: caging ? share : 1 });
  }

  const middleOf = (side: SideName) => shifted(spotOf(scene, side), 0, -stature * MIDDLE);
  const middles = { home: middleOf('home'), away: middleOf('away') };
  if (caughtIn) {
    const opened = part(closing, WELCOME, WELCOME + 0.15);
    const at = shifted(spotOf(scene, 'away'), 0, -stature * (BLOCK * 0.4 + part(closing, 0, WELCOME) * 0.25));
    batch.draw(blockPicture(caughtIn), at, stature * BLOCK, {
      scale: 1 + opened,
      turn: Math.sin(closing * 60) * closing,
      alpha: 1 - opened,
    });
  }
  if (beat) drawEffect({ batch, almanac, stature, share, middles }, beat);
  drawWeather(batch, scene, weather);
  if (beat?.event.type !== 'battleEnded' || !ending?.winner || !battle[ending.winner].seat) return;
  const over = shifted(middles[caughtIn ? 'away' : ending.winner], 0, -stature * 0.4);
  drawConfetti(
    batch,
    over,
    stature,
    caughtIn ? part(share, WELCOME, 1) : share,
    ending.how === 'befriended' ? [HEART] : undefined,
  );
}
