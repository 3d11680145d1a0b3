// A throw: the dice tumble in, successes light up, opposing successes cancel, and the margin is left shining.
import { arch, mix, part } from '../../../../stage/animation.ts';
import { centreOf, emOf, scatter, shifted } from '../../../../stage/layout/box.ts';
import { diePicture, trayPicture } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { tumbling, WITH_STAR } from '../../../../stage/pixi/tumble.ts';
import { arrange, DIE_EMS, type PlacedRoll, type RestingDie, type TrayRow } from '../layout/tray.ts';
import type { TrainerScene } from '../scene.ts';
import { STRIKE } from './props.ts';

const SMALL_DIE_EMS = 1.5;

interface DiceDrawing {
  group: PlacedRoll;
  share: number;
  /** The side of a die, and the largest that it might have been, which its texture is painted for. */
  side: number;
  largest: number;
  small: boolean;
}

function drawTumbling(
  batch: SpriteBatch,
  { group, side, largest, small }: DiceDrawing,
  die: RestingDie,
  index: number,
  flown: number,
) {
  const { at, face, scale, ...options } = tumbling(group, { ...die, sides: 6 }, side, index, flown);
  batch.draw(diePicture(face, false, small), at, largest * WITH_STAR, { ...options, scale: (side / largest) * scale });
}

function drawLanded(batch: SpriteBatch, { group, share, side, largest, small }: DiceDrawing, die: RestingDie): void {
  const lit = part(share, 0.52, 0.68);
  const struck = die.fate === 'cancelled' ? part(share, 0.72, 0.92) : 0;
  const at = shifted(die, -group.wing * arch(struck) * side * 0.5, 0);
  const spent = die.fate === 'miss' ? lit : part(struck, 0.5, 1);
  const shining = die.fate !== 'miss' && lit > 0 && struck < 0.5;
  const scale = (side / largest) * (shining ? 1 + arch(lit) * 0.25 : mix(1, die.fate === 'miss' ? 0.76 : 0.9, spent));
  const alpha = mix(1, die.fate === 'miss' ? 0.45 : 0.8, spent);
  batch.draw(diePicture(die.face, shining, small), at, largest * WITH_STAR, { scale, alpha });
  if (struck >= 0.5) batch.draw(STRIKE, at, largest * 1.15, { scale: scale * mix(1.5, 1, spent) });
}

function drawRow(batch: SpriteBatch, { thrown, groups }: TrayRow, em: number): void {
  const share = thrown.revealed ? 1 : batch.progressOf(thrown);
  for (const group of groups) {
    const { side, dice } = arrange(group);
    // A die shrunk from a much larger texture is ragged.
    const small = side < em * SMALL_DIE_EMS;
    const drawing = { group, share, side, largest: em * (small ? SMALL_DIE_EMS : DIE_EMS), small };
    // The worst go first, so that the stars of the best lie on top.
    for (const [index, die] of [...dice.entries()].reverse()) {
      const delay = (scatter(index, group.wing) + 1) * 0.05;
      const flown = part(share, delay, delay + 0.4);
      if (flown < 1) drawTumbling(batch, drawing, die, index, flown);
      else drawLanded(batch, drawing, die);
    }
  }
}

export function drawDice(batch: SpriteBatch, { size, arena, tray }: TrainerScene): void {
  const em = emOf(size);
  const box = arena?.tray ?? tray?.box;
  if (box) batch.draw(trayPicture(arena ? 'battle tray' : 'map tray', box, em), centreOf(box), box.width);
  for (const row of tray?.rows ?? []) drawRow(batch, row, em);
}
