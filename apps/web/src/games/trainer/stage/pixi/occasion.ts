// The dressing of a great battle: dusk and a glow for the legendary, and lights, flags and a crowd for the title match.
import type { Battle } from '@monster-trainer/engine/trainer';
import { counterPicture } from '../../../../stage/pixi/artwork.ts';
import { drawLegendLight, drawTitleRing } from '../../../../stage/pixi/occasion.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { BattleLayout } from '../layout/arena.ts';
import type { TrainerScene } from '../scene.ts';
import { isLegend } from './pose.ts';

/** The other players' counters line the back of the ring, and jump when a blow lands. */
function drawCrowd(batch: SpriteBatch, scene: TrainerScene, arena: BattleLayout, battle: Battle, cheer: number): void {
  const { scenery, spots, stature } = arena;
  const crowd = scene.game.order.flatMap((seat) => (seat === battle.seat ? [] : (scene.players[seat] ?? [])));
  for (const [index, player] of crowd.entries()) {
    const x = scenery.x + scenery.width * (0.5 + (index % 2 ? -1 : 1) * (0.45 - Math.floor(index / 2) * 0.05));
    const jump = Math.abs(Math.sin(cheer * Math.PI * (1 + (index % 2)))) * stature * 0.06;
    batch.draw(counterPicture(player), { x, y: spots.home.y - stature * 0.3 - jump }, stature * 0.2, { anchorY: 0.9 });
  }
}

/** `cheer` runs from 0 to 1 as a blow lands, and `opening` as the battle is announced. */
export function drawOccasion(
  batch: SpriteBatch,
  scene: TrainerScene,
  arena: BattleLayout,
  battle: Battle,
  { cheer, opening }: { cheer: number; opening: number },
): void {
  const { spots, em, low } = arena;
  if (isLegend(battle) && !scene.display.ending) drawLegendLight(batch, arena, spots.away, opening);
  if (battle.kind !== 'title') return;
  drawTitleRing(batch, arena, [spots.home, spots.away], em * (low ? 2.4 : 5.4), opening);
  drawCrowd(batch, scene, arena, battle, cheer);
}
