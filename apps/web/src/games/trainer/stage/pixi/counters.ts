// The Trainers' counters: standing, hopping, and labelled with whose turn it is.
import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, type Trainer, trainersOf } from '@monster-trainer/engine/trainer';
import { arch, clamp } from '../../../../stage/animation.ts';
import { between, emOf, type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { cardCentre, fanOut } from '../../../../stage/layout/table.ts';
import { counterPicture } from '../../../../stage/pixi/artwork.ts';
import { CROSSED_SWORDS, GROUND_SHADOW } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { isInTitleMatch, isTrading, placeOf } from '../residents.ts';
import type { TrainerScene } from '../scene.ts';
import { drawMapRoll } from './map-roll.ts';
import { CROWN, DOT, nameTag, RING, SWAP } from './props.ts';

interface Piece {
  seat: SeatId;
  foot: Point;
  width: number;
  /** How far off the table it is, from 0 to 1. */
  lift: number;
}

function footOn({ transform, game }: TrainerScene, place: number, index = 0, count = 1): Point {
  const { x, y } = fanOut(index, count);
  return onStage(transform, shifted(cardCentre(game.map, place), x * 0.85, y * 0.6 + 40));
}

/** On a small map a counter is drawn larger than life, to be seen at all. */
const widthOn = ({ transform }: TrainerScene): number => clamp(22, 100 * transform.scale, 150 * transform.scale);

function pieceOf(batch: SpriteBatch, scene: TrainerScene, { seat, place }: Trainer): Piece {
  const sharing = trainersOf(scene.game).filter((other) => other.place === place);
  const index = sharing.findIndex((other) => other.seat === seat);
  const rest = footOn(scene, place, index, sharing.length);
  const width = widthOn(scene) * (sharing.length > 2 ? 0.8 : 1);
  const hop = scene.display.hops[seat];
  const share = hop ? batch.progressOf(hop) : 1;
  if (!hop || share === 1) return { seat, foot: rest, width, lift: 0 };
  const stops = [...hop.path.slice(0, -1).map((passed) => footOn(scene, passed)), rest];
  const along = share * (stops.length - 1);
  const [from = rest, to = rest] = stops.slice(Math.floor(along));
  return { seat, foot: between(from, to, along % 1), width, lift: arch(along % 1) };
}

const topOf = ({ foot, width, lift }: Piece): Point => shifted(foot, 0, -width * (1.16 + lift * 0.7));

function drawPiece(batch: SpriteBatch, scene: TrainerScene, { seat, foot, width, lift }: Piece): void {
  const player = scene.players[seat];
  if (!player) return;
  const full = widthOn(scene);
  const scale = width / full;
  batch.draw(GROUND_SHADOW, foot, full, { scale: scale * (1 - lift * 0.3), scaleY: 1.5 });
  if (scene.game.turns[seat]) batch.draw(RING, shifted(foot, 0, -width * 0.04), full * 1.25, { scale });
  const stance = { scale, anchorY: 0.88, scaleY: 1 + lift * 0.08 };
  batch.draw(counterPicture(player), shifted(foot, 0, -lift * width * 0.7), full, stance);
}

/** Over a counter's head: a crown in the title match, swords in any other battle, or arrows while a trade is on offer. */
function drawBadge(batch: SpriteBatch, { game }: TrainerScene, piece: Piece): void {
  const { seat, width } = piece;
  const trainer = game.trainers[seat];
  const shoulder = shifted(topOf(piece), width * 0.42, width * 0.42);
  if (trainer && isInTitleMatch(game, trainer)) batch.draw(CROWN, topOf(piece), width * 0.72, { anchorY: 0.6 });
  if (battleOf(game, seat)) batch.draw(CROSSED_SWORDS, shoulder, width * 0.68);
  else if (isTrading(game, seat)) batch.draw(SWAP, shoulder, width * 0.62);
}

/** A name goes under the feet, since the top of a card is for those who stand there to be battled. */
function drawLabel(batch: SpriteBatch, scene: TrainerScene, { seat, foot }: Piece): void {
  const { game, players, me, size } = scene;
  const playing = seat in game.turns;
  if (seat !== me && !(playing && game.options.pace === 'inTurn')) return;
  const text = seat === me ? 'You' : (players[seat]?.name ?? '');
  batch.draw(nameTag(text, playing), shifted(foot, 0, 1), emOf(size) * 7.4, { anchorY: 0 });
}

/** A row of dots joins two players while one has a trade on offer to the other. */
function drawOffers(batch: SpriteBatch, scene: TrainerScene, pieces: Piece[]): void {
  for (const { from, target } of Object.values(scene.game.offers)) {
    const [one, other] = [from, target].map((party) => pieces.find(({ seat }) => seat === party)?.foot);
    if (!one || !other) continue;
    const dot = widthOn(scene) * 0.26;
    const dots = Math.round(Math.hypot(one.x - other.x, one.y - other.y) / (dot * 1.7));
    for (let index = 1; index < dots; index++) batch.draw(DOT, between(one, other, index / dots), dot);
  }
}

export function drawCounters(batch: SpriteBatch, scene: TrainerScene): void {
  const { game, display, me, marked, targets, players } = scene;
  const pieces = trainersOf(game)
    .map((trainer) => pieceOf(batch, scene, trainer))
    .sort((one, other) => Math.sign(one.lift) - Math.sign(other.lift) || one.foot.y - other.foot.y);
  const mine = me ? players[me] : undefined;
  if (mine && marked !== null && targets.includes(marked) && placeOf(game, me) !== marked) {
    batch.draw(counterPicture(mine), footOn(scene, marked), widthOn(scene), { anchorY: 0.88, alpha: 0.65 });
  }
  drawOffers(batch, scene, pieces);
  for (const piece of pieces) drawPiece(batch, scene, piece);
  for (const piece of pieces) drawBadge(batch, scene, piece);
  for (const piece of pieces) if (piece.seat !== me) drawLabel(batch, scene, piece);
  for (const piece of pieces) if (piece.seat === me) drawLabel(batch, scene, piece);
  const { beat } = display;
  if (!beat || beat.event.type === 'moved' || !('seat' in beat.event)) return;
  const { seat } = beat.event;
  const actor = pieces.find((piece) => piece.seat === seat);
  if (!actor) return;
  const { foot, width } = actor;
  drawMapRoll(batch, beat, shifted(foot, 0, -width * 0.6), width);
}
