// A roll on the map. If a Special adds its dice, its sign circles the counter as they are thrown, and scatters as they land.
import { rollsIn } from '@monster-trainer/engine/trainer';
import { oval, star } from '../../../../art/paths.ts';
import { part } from '../../../../stage/animation.ts';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { BERRY, cord, GOLD, inked, PAPER } from '../../../../stage/pixi/picture.ts';
import { prop, SPARK } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { TrainerBeat } from '../display.ts';
import { COIN } from './props.ts';

const ROSETTE = prop('rosette', (context) => {
  inked(context, 'M34 50 22 94 50 82 78 94 66 50Z', BERRY, 6);
  inked(context, star(50, 40, 5, 37, 20), GOLD, 6);
});
const HORSESHOE = prop('horseshoe', (context) => cord(context, 'M30 16C-4 96 104 96 70 16', '#c9d4de', 16, 6));
const PAW = prop('paw', (context) =>
  inked(
    context,
    oval(50, 70, 26, 22) + oval(16, 44, 11) + oval(37, 20, 11) + oval(63, 20, 11) + oval(84, 44, 11),
    PAPER,
    6,
  ),
);

const SIGNS = [
  ['moneymaking', COIN],
  ['glory', ROSETTE],
  ['riding', HORSESHOE],
  ['tracking', PAW],
] as const;

export function drawMapRoll(batch: SpriteBatch, beat: TrainerBeat, middle: Point, width: number): void {
  const share = batch.progressOf(beat);
  const [, sign] = SIGNS.find(([special]) => rollsIn(beat.event).some(({ pool }) => pool[special])) ?? [];
  if (beat.phase === 'result') {
    spray(batch, [sign ?? SPARK], middle, share, { count: 7, reach: width * 1.3, width: width * (sign ? 0.6 : 0.4) });
    return;
  }
  for (const quarter of [0, 1, 2, 3]) {
    const angle = share * 4 + (quarter * Math.PI) / 2;
    const at = shifted(middle, Math.cos(angle) * width * 0.9, Math.sin(angle) * width * 0.7);
    if (sign) batch.draw(sign, at, width * 0.6, { scale: part(share, 0, 0.2) });
  }
}
