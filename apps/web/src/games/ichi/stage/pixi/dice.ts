// A throw: the dice tumble in and land, and those that did their job light up.

import { arch, mix, part } from '../../../../stage/animation.ts';
import { centreOf, scatter } from '../../../../stage/layout/box.ts';
import { trayPicture } from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import { tumbling, WITH_STAR } from '../../../../stage/pixi/tumble.ts';
import { DIE_EMS } from '../layout/ground.ts';
import type { Scene } from '../scene.ts';
import { anyDie } from './props.ts';

export function drawDice(brush: Brush, { tray, show, ground: { em } }: Scene): void {
  if (!tray || !show.dice) return;
  const share = show.dice.phase === 'roll' ? brush.through(show.dice) : 1;
  const lit = part(share, 0.68, 0.85);
  const width = em * DIE_EMS * WITH_STAR;
  brush.put(trayPicture('tray', tray.box, em), centreOf(tray.box), tray.box.width);
  for (const hand of tray.hands) {
    const { sides, rests, die } = hand;
    const fit = die / (em * DIE_EMS);
    for (const [index, { face, good }] of hand.dice.entries()) {
      const rest = rests[index] ?? centreOf(hand.box);
      const delay = (scatter(index, hand.wing) + 1) * 0.05;
      const flown = part(share, delay, delay + 0.5);
      if (flown < 1) {
        const { at, face: showing, scale, ...stroke } = tumbling(hand, { ...rest, face, sides }, die, index, flown);
        brush.put(anyDie(sides, showing, false), at, width, { ...stroke, scale: scale * fit });
      } else {
        const scale = good ? 1 + arch(lit) * 0.25 : good === false ? mix(1, 0.85, lit) : 1;
        brush.put(anyDie(sides, face, good === true && lit > 0), rest, width, {
          scale: scale * fit,
          alpha: good === false ? mix(1, 0.6, lit) : 1,
        });
      }
    }
  }
}
