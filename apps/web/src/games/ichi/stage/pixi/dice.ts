// A throw: the dice tumble in and land, and those that did their job light up.
import { arch, mix, part } from '../../../../stage/animation.ts';
import { centreOf, scatter } from '../../../../stage/layout/box.ts';
import { trayPicture } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { tumbling, WITH_STAR } from '../../../../stage/pixi/tumble.ts';
import { DIE_EMS } from '../layout/ground.ts';
import type { CampaignScene } from '../scene.ts';
import { anyDie } from './props.ts';

export function drawDice(batch: SpriteBatch, { tray, display, ground: { em } }: CampaignScene): void {
  if (!tray || !display.dice) return;
  const share = display.dice.phase === 'roll' ? batch.progressOf(display.dice) : 1;
  const lit = part(share, 0.68, 0.85);
  const width = em * DIE_EMS * WITH_STAR;
  batch.draw(trayPicture('tray', tray.box, em), centreOf(tray.box), tray.box.width);
  for (const group of tray.groups) {
    const { sides, rests, die } = group;
    const fit = die / (em * DIE_EMS);
    for (const [index, { face, good }] of group.dice.entries()) {
      const rest = rests[index] ?? centreOf(group.box);
      const delay = (scatter(index, group.wing) + 1) * 0.05;
      const flown = part(share, delay, delay + 0.5);
      if (flown < 1) {
        const { at, face: showing, scale, ...options } = tumbling(group, { ...rest, face, sides }, die, index, flown);
        batch.draw(anyDie(sides, showing, false), at, width, { ...options, scale: scale * fit });
      } else {
        const scale = good ? 1 + arch(lit) * 0.25 : good === false ? mix(1, 0.85, lit) : 1;
        batch.draw(anyDie(sides, face, good === true && lit > 0), rest, width, {
          scale: scale * fit,
          alpha: good === false ? mix(1, 0.6, lit) : 1,
        });
      }
    }
  }
}
