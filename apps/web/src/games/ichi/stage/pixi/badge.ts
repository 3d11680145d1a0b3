// A badge is won: it spins down out of the light to its trainer, whose team cheers.
import type { EventOf, Type } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { oval, star } from '../../../../art/paths.ts';
import { at, BERRY, flat, GOLD, INK, pen, shaded, shape, svg } from '../../../../art/svg.ts';
import { cheer } from '../../../../stage/acting/acts.ts';
import { STANDING } from '../../../../stage/acting/pose.ts';
import { arch, part } from '../../../../stage/animation.ts';
import { centreOf, shifted } from '../../../../stage/layout/box.ts';
import { counterPicture, svgPicture } from '../../../../stage/pixi/artwork.ts';
import { drawConfetti, RAYS } from '../../../../stage/pixi/occasion.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { GROUND_SHADOW, SPARK } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { playerAt } from '../../../../stage/players.ts';
import { MOTIFS, TYPE_COLOURS } from '../../art/elements.ts';
import type { CampaignScene } from '../scene.ts';
import { legamonActor } from './artwork.ts';
import { drawLegamon } from './legamon.ts';
import { halo } from './props.ts';
import { drawHall } from './weather.ts';

/** The share at which the badge comes to rest. */
const PINNED = 0.35;

const badgePicture = (type: Type): Picture =>
  svgPicture(`badge ${type}`, 'props', { width: 100, height: 124 }, () =>
    svg(
      100,
      124,
      2.2,
      shape('M30 76 18 116 34 110 42 121 52 84ZM70 76 82 116 66 110 58 121 48 84Z', BERRY),
      shaded(star(50, 50, 12, 47, 39), GOLD, 3),
      shaded(oval(50, 50, 33), TYPE_COLOURS[type], 3),
      flat(oval(50, 50, 26), INK, 0.8),
      at(50, 66, pen(1.5, MOTIFS[type]), 1.1),
    ),
  );

export function drawBadge(batch: SpriteBatch, scene: CampaignScene, { seat, place }: EventOf<'gymDecided'>): void {
  const { ground, display, open, players } = scene;
  const { scenery, left, stature, em } = ground;
  const share = display.beat ? batch.progressOf(display.beat) : 1;
  const type = open.region.settlements[place]?.gym?.type ?? 'normal';
  const floor = { x: centreOf(scenery).x, y: left.y + em * 3 };
  const room = floor.y - scenery.y - em * 4.5;
  const middle = shifted(floor, 0, -room * 0.64);
  const [come, since] = [Easing.Cubic.Out(part(share, 0, PINNED)), part(share, PINNED, 1)];
  const width = Math.min(room * 0.5, scenery.width * 0.4);

  drawHall(batch, scene);
  batch.draw(halo(TYPE_COLOURS[type]), middle, width, { scale: 2.4, alpha: come });
  batch.draw(RAYS, middle, width * 2, { scale: come, turn: share });
  const spun = { scale: come + arch(part(since, 0, 0.2)) * 0.12, scaleX: Math.cos(come * Math.PI * 4), anchorY: 0.4 };
  batch.draw(badgePicture(type), shifted(middle, 0, -(1 - come) * room * 0.3), width, spun);
  const gleam = { scale: arch(part(since, 0.1, 0.5)) - 0.01, turn: since * 4 };
  batch.draw(SPARK, shifted(middle, width * 0.3, -width * 0.3), width * 0.4, gleam);

  const team = open.trainers[seat]?.team ?? [];
  const pairs = Math.ceil(team.length / 2);
  const step = Math.min(stature * 0.6, (scenery.width * 0.5) / (pairs + 0.6));
  for (const [index, model] of [...team.entries()].reverse()) {
    const way = index % 2 === 0 ? 1 : -1;
    const joy = cheer(legamonActor(open.almanac, model).plan, part(since, index * 0.04, 0.7 + index * 0.04));
    const foot = shifted(floor, way * step * (Math.floor(index / 2) + 0.95), 0);
    drawLegamon(
      batch,
      open.almanac,
      { model, pose: { ...STANDING, ...joy }, foot, facing: -way, stature: step * 1.3 },
      scene.reducedMotion ? 0 : 1,
    );
  }
  const player = playerAt(players, seat);
  const jump = Math.abs(Math.sin(part(since, 0, 0.7) * Math.PI * 2)) * room * 0.05;
  batch.draw(GROUND_SHADOW, floor, width * 0.5);
  if (player) batch.draw(counterPicture(player), shifted(floor, 0, -jump), width * 0.46, { anchorY: 0.92 });
  drawConfetti(batch, middle, width * 1.5, since);
}
