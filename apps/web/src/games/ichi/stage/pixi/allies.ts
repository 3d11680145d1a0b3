// The rest of the party: its legamon in a shared fight, and its trainers on the trail.
import { activeOf, type Battle } from '@monster-trainer/engine/ichi';
import { cheer, faint } from '../../../../stage/acting/acts.ts';
import { type Pose, STANDING } from '../../../../stage/acting/pose.ts';
import { shifted } from '../../../../stage/layout/box.ts';
import { counterPicture } from '../../../../stage/pixi/artwork.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { playerAt } from '../../../../stage/players.ts';
import { alliesOn } from '../allies.ts';
import { stationOf } from '../layout/formation.ts';
import type { CampaignScene } from '../scene.ts';
import type { Trail } from '../staging.ts';
import { legamonActor } from './artwork.ts';
import { drawLegamon } from './legamon.ts';
import { ASLEEP } from './pose.ts';

/** All but the one that is acting, which is drawn as in any battle. `joy` runs from 0 to 1 as the party wins. */
export function drawAllies(batch: SpriteBatch, scene: CampaignScene, battle: Battle, life: number, joy: number): void {
  for (const { side, foot, stature } of alliesOn(scene.ground, battle, scene.view.seat)) {
    if (side === battle.home) continue;
    const model = activeOf(side);
    const { plan } = legamonActor(scene.open.almanac, model);
    const asleep = model.statuses.includes('sleep');
    const act = model.hp === 0 ? faint(plan, 1) : asleep ? ASLEEP : cheer(plan, side.out ? 0 : joy);
    const pose: Pose = { ...STANDING, ...act, alpha: side.out ? 0.45 : 1 };
    drawLegamon(batch, scene.open.almanac, { model, whole: !!side.out, pose, foot, facing: 1, stature }, life);
  }
}

/** They walk behind the viewer, and keep the same step. One who is carried lies down. */
export function drawFellows(
  batch: SpriteBatch,
  scene: CampaignScene,
  { fellows }: Trail,
  { pose, facing, life }: { pose: Pose; facing: 1 | -1; life: number },
): void {
  const placed = fellows.map((fellow, index) => ({
    ...fellow,
    ...stationOf(scene.ground, index + 1, fellows.length + 1),
  }));
  for (const { seat, lead, doing, foot, stature } of placed.sort((a, b) => a.foot.y - b.foot.y)) {
    const player = playerAt(scene.players, seat);
    const mood = lead.hp === 0 ? 'fainted' : pose.mood === 'blink' ? 'blink' : 'idle';
    const step: Pose = { ...STANDING, mood, ...(mood === 'idle' && { lift: pose.lift, run: pose.run }) };
    const figure = { model: lead, pose: step, foot: shifted(foot, stature * 0.14, 0), facing, stature: stature * 0.85 };
    drawLegamon(batch, scene.open.almanac, figure, life);
    if (!player) continue;
    batch.draw(counterPicture(player), shifted(foot, -stature * 0.22, -step.lift * stature), stature * 0.5, {
      anchorY: 0.92,
      turn: doing === 'carried' ? -1.3 : 0,
    });
  }
}
