// A throw: the dice tumble in, successes light up, opposing successes cancel, and the margin is left shining.

import { arch, mix, part } from '../../../../stage/animation.ts';
import { centreOf, emOf, scatter, shifted } from '../../../../stage/layout/box.ts';
import { diePicture, trayPicture } from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import { tumbling, WITH_STAR } from '../../../../stage/pixi/tumble.ts';
import { arrange, DIE_EMS, type Hand, type RestingDie, type Tray } from '../layout/tray.ts';
import type { Scene } from '../scene.ts';
import type { Throw } from '../show.ts';
import { STRIKE } from './props.ts';

interface Cast {
  hand: Hand;
  share: number;
  /** The side of a die, and the largest that it might have been, which its texture is painted for. */
  side: number;
  largest: number;
  small: boolean;
}

function drawTumbling(
  brush: Brush,
  { hand, side, largest, small }: Cast,
  die: RestingDie,
  index: number,
  flown: number,
) {
  const { at, face, scale, ...stroke } = tumbling(hand, { ...die, sides: 6 }, side, index, flown);
  brush.put(diePicture(face, false, small), at, largest * WITH_STAR, { ...stroke, scale: (side / largest) * scale });
}

function drawLanded(brush: Brush, { hand, share, side, largest, small }: Cast, die: RestingDie): void {
  const lit = part(share, 0.52, 0.68);
  const struck = die.fate === 'cancelled' ? part(share, 0.72, 0.92) : 0;
  const at = shifted(die, -hand.wing * arch(struck) * side * 0.5, 0);
  const spent = die.fate === 'miss' ? lit : part(struck, 0.5, 1);
  const shining = die.fate !== 'miss' && lit > 0 && struck < 0.5;
  const scale = (side / largest) * (shining ? 1 + arch(lit) * 0.25 : mix(1, die.fate === 'miss' ? 0.76 : 0.9, spent));
  const alpha = mix(1, die.fate === 'miss' ? 0.45 : 0.8, spent);
  brush.put(diePicture(die.face, shining, small), at, largest * WITH_STAR, { scale, alpha });
  if (struck >= 0.5) brush.put(STRIKE, at, largest * 1.15, { scale: scale * mix(1.5, 1, spent) });
}

function drawThrow(brush: Brush, tray: Tray, thrown: Throw, largest: number, small: boolean): void {
  const share = thrown.revealed ? 1 : brush.through(thrown);
  for (const hand of tray.hands) {
    const { side, dice } = arrange(hand, largest);
    const cast = { hand, share, side, largest, small };
    // The worst go first, so that the stars of the best lie on top.
    for (const [index, die] of [...dice.entries()].reverse()) {
      const delay = (scatter(index, hand.wing) + 1) * 0.05;
      const flown = part(share, delay, delay + 0.4);
      if (flown < 1) drawTumbling(brush, cast, die, index, flown);
      else drawLanded(brush, cast, die);
    }
  }
}

export function drawDice(brush: Brush, { size, arena, show, tray, asideTray }: Scene): void {
  const em = emOf(size);
  const box = arena?.tray ?? tray?.box;
  if (box) brush.put(trayPicture(arena ? 'battle tray' : 'map tray', box, em), centreOf(box), box.width);
  if (tray && show.dice) drawThrow(brush, tray, show.dice, em * DIE_EMS, false);
  if (!asideTray || !show.aside) return;
  brush.put(trayPicture('aside tray', asideTray.box, em * 0.6), centreOf(asideTray.box), asideTray.box.width);
  drawThrow(brush, asideTray, show.aside, em * 1.15, true);
}
