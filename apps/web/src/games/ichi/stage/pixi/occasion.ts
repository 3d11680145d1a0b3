// The dressing of a great battle: IPRIC's final, a rare legamon in the wild, and a catch.
import type { Battle } from '@monster-trainer/engine/ichi';
import { shifted } from '../../../../stage/layout/box.ts';
import { drawGlory, drawLegendLight, drawTitleRing } from '../../../../stage/pixi/occasion.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { CampaignBeat } from '../display.ts';
import { isFinal, isRareIn } from '../occasions.ts';
import type { CampaignScene } from '../scene.ts';
import { spotOf } from '../stations.ts';
import { MIDDLE } from './legamon.ts';

/** Drawn behind the legamon. `beat` is null where nothing may move. */
export function drawOccasion(
  batch: SpriteBatch,
  scene: CampaignScene,
  battle: Battle,
  beat: CampaignBeat | null,
  share: number,
): void {
  const { ground, open, display } = scene;
  const opening = beat?.event.type === 'battleBegan' ? share : 1;
  const foe = spotOf(scene, 'away');
  if (isFinal(open, battle)) drawTitleRing(batch, ground, [ground.left, ground.right], ground.em * 6, opening);
  if (isRareIn(open.almanac, battle) && !display.ending) drawLegendLight(batch, ground, foe, opening);
  if (beat?.event.type === 'battleEnded' && display.caughtIn)
    drawGlory(batch, ground, shifted(foe, 0, -ground.stature * MIDDLE), share);
}
