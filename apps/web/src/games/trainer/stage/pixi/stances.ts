// What a Monster carries or gives off while it is set on a move, so that its pose can be read at any size.
import type { BattleAction } from '@monster-trainer/engine/trainer';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import { DUST, SHIELD, SLASH } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { MIDDLE, SHIELD_REACH } from './effects.ts';
import { FLAME, GLINT, STREAKS } from './props.ts';

export interface Standing {
  batch: SpriteBatch;
  middle: Point;
  stature: number;
  facing: number;
  /** A slow wave from −1 to 1, which is 0 once the stage is at rest. */
  sway: number;
}

/** A point so many of its own heights in front of a Monster's middle, and below it. */
const beside = ({ middle, stature, facing }: Standing, ahead: number, down: number): Point =>
  shifted(middle, facing * stature * ahead, stature * down);

export function drawStance(standing: Standing, move: BattleAction): void {
  const { batch, stature, facing, sway } = standing;
  switch (move) {
    case 'attack':
      for (const claw of [0, 1, 2]) {
        const at = beside(standing, 0.34 + claw * 0.05 + sway * 0.01, 0.12 + claw * 0.03);
        batch.draw(SLASH, at, stature * 0.2, { scaleX: facing });
      }
      break;
    case 'guard':
      batch.draw(SHIELD, beside(standing, SHIELD_REACH, 0.1 + sway * 0.01), stature * 0.46, { scaleX: facing * 0.8 });
      break;
    case 'outflank':
      batch.draw(STREAKS, beside(standing, -0.44 + sway * 0.02, 0.1), stature * 0.26, { scaleX: facing });
      batch.draw(DUST, beside(standing, -0.2, MIDDLE + 0.07), stature * 0.18);
      break;
    case 'specialAttack':
      for (const [index, scale] of [1, 0.6, 0.75].entries()) {
        const at = beside(standing, 0.36 - index * 0.37, [-0.05, -0.42, -0.1][index] ?? 0);
        batch.draw(GLINT, at, stature * 0.24, { scale: scale * (1 + sway * 0.15) });
      }
      break;
    case 'escape':
      for (const puff of [0, 1])
        batch.draw(DUST, beside(standing, 0.25 + puff * 0.14, MIDDLE - 0.05), stature * 0.18, {
          scale: 1 - puff * 0.3,
        });
      break;
    case 'capture':
      break;
  }
}

/** Drawn behind a Monster that has gone wild. */
export function drawBlaze(standing: Standing): void {
  const { batch, stature } = standing;
  for (const along of [-0.26, 0.26, 0]) {
    const flicker = 1 + Math.sin(batch.now / 60 + along * 20) * 0.07 * Math.sign(Math.abs(standing.sway));
    const options = { anchorY: 0.95, scale: along === 0 ? 1 : 0.7, scaleY: flicker * 1.15, turn: along, alpha: 0.9 };
    batch.draw(FLAME, beside(standing, along * standing.facing, MIDDLE), stature * 0.8, options);
  }
}
