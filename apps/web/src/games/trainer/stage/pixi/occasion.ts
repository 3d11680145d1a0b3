// The dressing of a great battle: dusk and a glow for the legendary, and lights, flags and a crowd for the title match.
import type { Battle } from '@monster-trainer/engine/trainer';
import { box, oval } from '../../../../art/paths.ts';
import { centreOf, shifted } from '../../../../stage/layout/box.ts';
import { counterPicture } from '../../../../stage/pixi/artwork.ts';
import { inked, type Picture } from '../../../../stage/pixi/picture.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { BattleLayout } from '../layout/arena.ts';
import type { TrainerScene } from '../scene.ts';
import { RAYS } from './props.ts';

const FLAGS = ['#f0604f', '#ffd24a', '#5ab0f0', '#fbf3df'];

function nightPicture({ scenery, spots, stature, em, low }: BattleLayout, lit: boolean): Picture {
  const { width, height } = scenery;
  const paint: Picture['paint'] = (context) => {
    const window = box(em * 0.2, em * 0.2, width - em * 0.4, height - em * 0.4, em * 0.85);
    context.clip(new Path2D(window));
    inked(context, window, '#1b1450a0', 0);
    if (!lit) return;
    for (const spot of Object.values(spots)) {
      const [x, y, spread] = [spot.x - scenery.x, spot.y - scenery.y, stature * 0.56];
      const lamp = x - spot.facing * stature * 0.5;
      inked(context, `M${lamp - em} 0h${em * 2}L${x + spread} ${y}H${x - spread}Z`, '#fff2b044', 0);
      inked(context, oval(x, y, spread, spread * 0.2), '#fff2b0aa', 0);
    }
    const hung = (along: number) => em * (low ? 2.4 : 5.4) + Math.abs(Math.sin(along * Math.PI * 2)) * height * 0.07;
    const flags = Math.round(width / (em * 1.5));
    for (let flag = 0; flag < flags; flag++) {
      const [from, to] = [flag / flags, (flag + 1) / flags];
      const tip = `${((from + to) * width) / 2} ${hung((from + to) / 2) + em * 1.2}`;
      inked(context, `M${from * width} ${hung(from)}L${to * width} ${hung(to)} ${tip}Z`, FLAGS[flag % 4] ?? null, 1);
    }
  };
  return { key: `night ${lit} ${low}`, group: 'scenery', width, height, paint };
}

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

/** `cheer` runs from 0 to 1 as a blow lands, and `sway` is the idle animation's wave. */
export function drawOccasion(
  batch: SpriteBatch,
  scene: TrainerScene,
  arena: BattleLayout,
  battle: Battle,
  { cheer, sway }: { cheer: number; sway: number },
): void {
  const { scenery, spots, stature } = arena;
  const isTitle = battle.kind === 'title';
  const isLegend = battle.kind === 'wild' && battle.away.monster.legendary;
  if (isTitle || isLegend) batch.draw(nightPicture(arena, isTitle), centreOf(scenery), scenery.width);
  if (isTitle) drawCrowd(batch, scene, arena, battle, cheer);
  if (isLegend && !scene.display.ending)
    batch.draw(RAYS, shifted(spots.away, 0, -stature * 0.45), stature * 1.3, { turn: sway * 0.06 });
}
