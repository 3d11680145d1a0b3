// Whoever stands on the cards: wild Monsters, the legendary, and each city's rivals.
import { cityKind, type Find, type Monster, trainersOf } from '@monster-trainer/engine/trainer';
import { Easing } from '@tweenjs/tween.js';
import { emblemSvg } from '../../../../art/counter.ts';
import { stir } from '../../../../stage/acting/acts.ts';
import { AT_EASE } from '../../../../stage/acting/pose.ts';
import { arch, clamp, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { cardCentre } from '../../../../stage/layout/table.ts';
import { svgPicture } from '../../../../stage/pixi/artwork.ts';
import { RAYS } from '../../../../stage/pixi/occasion.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { DUST, GROUND_SHADOW, SPARK } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { Flight } from '../news.ts';
import { catchersOf, facesTitleholder, rivalsOn } from '../residents.ts';
import type { TrainerScene } from '../scene.ts';
import { pennantPicture } from './artwork.ts';
import { ARROW, COIN, CROWN, MEDAL, NET, STEP } from './props.ts';
import { numberPicture, perkPicture, rivalPicture, standeePicture } from './tokens.ts';

/** A point on a card, from its centre, in the units of the card art. */
export const onCard = ({ transform, game }: TrainerScene, place: number, x = 0, y = 0): Point =>
  onStage(transform, shifted(cardCentre(game.map, place), x, y));

/** Where a Monster's feet are on its card, and on its picture. */
const FOOT = 78;
const FEET = 0.89;

const widthOf = ({ transform }: TrainerScene, monster: Monster): number =>
  (monster.legendary ? 320 : 240) * transform.scale;

/** The city's sign, its rivals, and the pennants that fly there. */
export function drawCity(batch: SpriteBatch, scene: TrainerScene, place: number): void {
  const { game, players, me } = scene;
  const { scale } = scene.transform;
  const kind = cityKind(game.map, place);
  if (!kind) return;
  const holders = trainersOf(game).filter(({ pennants }) => pennants.includes(place));
  const others = holders.flatMap(({ seat }) => (seat === me ? [] : (players[seat] ?? [])));
  for (const [index, { counter }] of others.entries())
    batch.draw(
      pennantPicture(counter),
      onCard(scene, place, 82 - index * Math.min(30, 105 / others.length), 128),
      46 * scale,
    );
  if (!scene.formerRules)
    batch.draw(perkPicture(kind), onCard(scene, place, -76, 124), clamp(13, 54 * scale, 80 * scale));

  const mine = holders.some(({ seat }) => seat === me) && players[me ?? ''];
  if (game.titleholder && facesTitleholder(game, me)) {
    batch.draw(rivalPicture(game.titleholder.rival.look, null), onCard(scene, place, 44, -66), 96 * scale);
    batch.draw(CROWN, onCard(scene, place, 44, -136), 62 * scale);
  } else if (mine) batch.draw(pennantPicture(mine.counter), onCard(scene, place, 44, -84), 96 * scale);
  else {
    const rivals = rivalsOn(game, place);
    // On a large card they keep to the right, clear of the corner index. On a small one they need all its width.
    const width = clamp(21 / scale, 84, rivals.length > 1 ? 94 : 112);
    const step = Math.min(width, 200 / rivals.length);
    for (const [index, { look, lead }] of rivals.entries()) {
      const at = onCard(scene, place, 98 - width / 2 - (rivals.length - 1 - index) * step, width * 0.7 - 148);
      batch.draw(rivalPicture(look, lead), at, width * scale);
    }
  }
}

function drawStandee(
  batch: SpriteBatch,
  scene: TrainerScene,
  monster: Monster,
  foot: Point,
  scale: number,
  { lift, lean, squash, sunk } = AT_EASE,
): void {
  const width = widthOf(scene, monster);
  if (monster.legendary) batch.draw(RAYS, shifted(foot, 0, -width * 0.4 * scale), width * 1.5, { scale });
  batch.draw(standeePicture(monster), shifted(foot, 0, -lift * width * scale), width, {
    anchorY: FEET,
    scale,
    scaleX: 1 + squash * 0.6,
    scaleY: (1 - squash) * (1 - sunk),
    turn: lean,
  });
}

export function drawWild(batch: SpriteBatch, scene: TrainerScene, { monster, place }: Find, life: number): void {
  const { game, display, players } = scene;
  const { scale } = scene.transform;
  if (display.flights.some((flight) => flight.monster?.id === monster.id && batch.progressOf(flight) < 1)) return;
  const arrival = display.arrivals[monster.id];
  const come = arrival ? batch.progressOf(arrival) : 1;
  // It steps back to share its card with a counter.
  const crowded = trainersOf(game).some((trainer) => trainer.place === place);
  const foot = onCard(scene, place, 0, crowded ? -4 : FOOT);
  const size = Easing.Back.Out(come) * (crowded ? 0.78 : 1);
  const width = widthOf(scene, monster);
  batch.draw(GROUND_SHADOW, foot, width * 0.7, { scale: size });
  drawStandee(batch, scene, monster, foot, size, stir(monster.type, batch.clock, place, life));
  const burst = {
    count: monster.legendary ? 14 : 6,
    reach: width * (monster.legendary ? 1.4 : 0.6),
    width: width * 0.25,
  };
  spray(batch, [monster.legendary ? SPARK : DUST], shifted(foot, 0, -width * 0.3), come, burst);
  if (come < 1) return;
  const corner = onCard(scene, place, 72, -114);
  const badge = clamp(14, 58 * scale, 84 * scale);
  if (!monster.legendary) batch.draw(numberPicture(monster.base ?? 0), corner, badge);
  const catchers = catchersOf(game, monster.id).flatMap((seat) => players[seat] ?? []);
  if (catchers.length > 0) batch.draw(NET, foot, width * 0.8, { anchorY: 0.92, scale: size });
  for (const [index, { counter }] of catchers.entries()) {
    const emblem = svgPicture(`emblem ${counter}`, 'tokens', { width: 64, height: 64 }, () => emblemSvg(counter));
    batch.draw(emblem, shifted(corner, badge * 0.3, (index + 1) * badge * 0.9), badge);
  }
}

/** Stars mark the way that the legendary last came. */
export function drawTrail(batch: SpriteBatch, scene: TrainerScene, legend: Find): void {
  const flight = scene.display.flights.find(({ why, to }) => why === 'roamed' && to === legend.place);
  if (!flight) return;
  const [from, to] = [onCard(scene, flight.from, 0, FOOT / 2), onCard(scene, flight.to, 0, FOOT / 2)];
  const gone = batch.progressOf(flight);
  const steps = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / (64 * scene.transform.scale));
  for (let step = 0; step < steps * gone; step++)
    batch.draw(STEP, between(from, to, step / steps), Math.max(15, 62 * scene.transform.scale), {
      scale: mix(0.6, 1, step / steps),
    });
}

export function drawFlight(batch: SpriteBatch, scene: TrainerScene, flight: Flight): void {
  const share = batch.progressOf(flight);
  if (share === 1) return;
  const { why, monster } = flight;
  const { scale } = scene.transform;
  const [from, to] = [onCard(scene, flight.from, 0, FOOT), onCard(scene, flight.to, 0, FOOT)];
  const gone = Easing.Quadratic.InOut(part(share, why === 'caught' ? 0.3 : 0, 0.9));
  const foot = shifted(between(from, to, gone), 0, -arch(gone) * 150 * scale);
  const size = why === 'roamed' ? 1 : 1 - part(share, 0.75, 1);
  if (!monster) {
    batch.draw(COIN, shifted(foot, 0, -40 * scale), Math.max(16, 80 * scale), { scale: size });
    return;
  }
  const width = widthOf(scene, monster);
  drawStandee(batch, scene, monster, foot, size);
  if (why === 'caught') batch.draw(NET, foot, width * 0.8, { anchorY: 0.92, scale: size });
  if (why !== 'roamed')
    spray(batch, [SPARK], shifted(to, 0, -width * 0.2), part(share, 0.7, 1), {
      count: 9,
      reach: width,
      width: width * 0.25,
    });
}

/** When the legendary's card is out of view, it waits at the edge of the stage with a pointer to where it is. */
export function drawLegendPointer(batch: SpriteBatch, scene: TrainerScene, { monster, place }: Find): void {
  const { box } = scene.viewport;
  const real = onCard(scene, place);
  const peeping = 50 * scene.transform.scale;
  const isWithin = (at: number, most: number) => at >= -peeping && at <= most + peeping;
  if (isWithin(real.x, scene.size.width) && isWithin(real.y, scene.size.height)) return;
  const reach = 24;
  const at = {
    x: clamp(real.x, reach, box.x + box.width - reach),
    y: clamp(real.y, reach, scene.size.height - reach),
  };
  const turn = Math.atan2(real.y - at.y, real.x - at.x);
  batch.draw(MEDAL, at, 30);
  batch.draw(standeePicture(monster), at, 32);
  batch.draw(ARROW, shifted(at, Math.cos(turn) * 18, Math.sin(turn) * 18), 13, { turn });
}
