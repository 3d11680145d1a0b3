// Evolution: the legamon glows while its die is thrown, flickers between two shapes, and bursts into the new one.
import type { EventOf } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { cheer } from '../../../../stage/acting/acts.ts';
import { type Pose, STANDING } from '../../../../stage/acting/pose.ts';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { centreOf, shifted } from '../../../../stage/layout/box.ts';
import { FEET, preloadMoods } from '../../../../stage/pixi/figure.ts';
import { RAYS } from '../../../../stage/pixi/occasion.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { CONFETTI, SPARK } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import { EVOLVED } from '../occasions.ts';
import type { CampaignScene } from '../scene.ts';
import { legamonActor, legamonPicture, motifPicture, radiant } from './artwork.ts';
import { drawLegamon } from './legamon.ts';
import { halo } from './props.ts';
import { drawHall } from './weather.ts';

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

  drawHall(batch, scene);
  batch.draw(halo(TYPE_COLOURS[type]), middle, reach / 2, { scale: 2, alpha: 0.3 + glow * 0.6 });
  batch.draw(RAYS, middle, reach, { turn: batch.clock / 1800, alpha: glow });
  const grown = legamonActor(open.almanac, { species: into ?? from, bracelet: false });
  batch.preload(radiant(after), stature);
  preloadMoods(batch, grown, ['idle', 'blink'], stature);
  const stand = (species: string, pose: Partial<Pose>, life: number) =>
    drawLegamon(
      batch,
      open.almanac,
      { model: { species, bracelet: false }, pose: { ...STANDING, ...pose }, foot, facing: 1, stature },
      life,
    );

  if (rolling || !into) {
    // It fidgets as the light takes it, and is still by the time that it is all light.
    const unease = rolling ? arch(share) : 0;
    stand(from, { head: -0.3 * unease, wag: 0.4 * unease, run: 0.3 * unease, flutter: 0.3 * unease }, unease);
    const motes = { count: 12, reach: reach * 0.5, width: stature * 0.09 };
    if (rolling) spray(batch, [motifPicture(type), SPARK], middle, 1 - ((share * 2) % 1), motes);
    batch.draw(radiant(before), foot, stature, { anchorY: FEET, alpha: scene.reducedMotion ? 0 : glow ** 4 * 3 });
  } else if (share < EVOLVED) {
    // One white shape swells as the other shrinks, so that nothing flashes.
    const swing = (1 - Math.cos((share / EVOLVED) ** 1.5 * Math.PI * 5)) / 2;
    batch.draw(radiant(before), foot, stature, { anchorY: FEET, scale: mix(1, 0.3, swing) });
    batch.draw(radiant(after), foot, stature, { anchorY: FEET, scale: mix(0.3, 1, swing) });
  } else {
    const since = part(share, EVOLVED, 1);
    const scale = 1 + arch(Easing.Cubic.Out(part(since, 0, 0.3))) * 0.1;
    const joy = cheer(grown.plan, part(since, 0.25, 0.9));
    stand(into, { ...joy, lift: joy.lift * 0.4, scale }, arch(since));
    batch.draw(radiant(after), foot, stature, { anchorY: FEET, scale, alpha: 1 - part(since, 0, 0.22) });
    spray(batch, [motifPicture(type), SPARK, ...CONFETTI], middle, since, {
      count: 30,
      reach: reach * 0.5,
      fall: stature * 0.2,
      width: stature * 0.1,
    });
  }
}
