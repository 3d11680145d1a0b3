// Evolution: the legamon glows while its die is thrown, flickers between two shapes, and bursts into the new one.
import type { EventOf } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { centreOf, shifted } from '../../../../stage/layout/box.ts';
import { FEET } from '../../../../stage/pixi/figure.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { CONFETTI, SPARK } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import type { CampaignScene } from '../scene.ts';
import { legamonPicture, motifPicture, radiant } from './artwork.ts';
import { halo, RAYS } from './props.ts';
import { drawVeil } from './weather.ts';

/** The share of the result at which the new shape is seen. */
const BURST = 0.42;

export function drawEvolution(batch: SpriteBatch, scene: CampaignScene, { from, into }: EventOf<'evolving'>): void {
  const { ground, display, open } = scene;
  const { scenery, left, em } = ground;
  const share = display.beat ? batch.progressOf(display.beat) : 1;
  const rolling = display.beat?.phase === 'roll';
  const stature = Math.min(scenery.width * 0.7, (left.y - scenery.y - em * 3) / FEET);
  const foot = { x: centreOf(scenery).x, y: left.y };
  const middle = shifted(foot, 0, -stature * 0.4);
  const pictureOf = (species: string) => legamonPicture(open.almanac, { species, bracelet: false }, 'idle');
  const [before, after] = [pictureOf(from), pictureOf(into ?? from)];
  const type = open.almanac.species[rolling ? from : (into ?? from)]?.types[0] ?? 'normal';
  const glow = rolling ? share * 0.7 : into ? 1 : 0.7 * (1 - part(share, 0, 0.2));
  const reach = Math.min(scenery.width, (middle.y - scenery.y) * 2.1);

  drawVeil(batch, scene, '#241d4a', 1);
  batch.draw(halo(TYPE_COLOURS[type]), middle, reach / 2, { scale: 2, alpha: 0.3 + glow * 0.6 });
  batch.draw(RAYS, middle, reach, { turn: scene.reducedMotion ? 0 : batch.now / 1800, alpha: glow });
  for (const picture of [after, radiant(after)]) batch.preload(picture, stature);

  if (rolling || !into) {
    batch.draw(before, foot, stature, { anchorY: FEET, turn: rolling ? Math.sin(share * 50) * 0.02 * share : 0 });
    batch.draw(radiant(before), foot, stature, { anchorY: FEET, alpha: scene.reducedMotion ? 0 : glow });
  } else if (share < BURST) {
    // One white shape swells as the other shrinks, so that nothing flashes.
    const swing = (1 - Math.cos((share / BURST) ** 1.5 * Math.PI * 5)) / 2;
    batch.draw(radiant(before), foot, stature, { anchorY: FEET, scale: mix(1, 0.3, swing) });
    batch.draw(radiant(after), foot, stature, { anchorY: FEET, scale: mix(0.3, 1, swing) });
  } else {
    const since = part(share, BURST, 1);
    const options = { anchorY: FEET, scale: 1 + arch(Easing.Cubic.Out(part(since, 0, 0.4))) * 0.1 };
    batch.draw(after, foot, stature, options);
    batch.draw(radiant(after), foot, stature, { ...options, alpha: 1 - part(since, 0, 0.25) });
    spray(batch, [motifPicture(type), SPARK, ...CONFETTI], middle, since, {
      count: 30,
      reach: reach * 0.5,
      fall: stature * 0.2,
      width: stature * 0.1,
    });
  }
}
