// The Trainers' counters: standing, hopping, and labelled with whose turn it is.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Trainer, trainersOf } from '@monster-trainer/engine/trainer';
import { arch, clamp } from '../../../../stage/animation.ts';
import { between, emOf, type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { cardCentre, fanOut } from '../../../../stage/layout/table.ts';
import { counterPicture } from '../../../../stage/pixi/artwork.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { GROUND_SHADOW, SPARK, tagPicture } from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import { STAGE_WORDS } from '../../words/stage.ts';
import { placeOf, type Scene } from '../scene.ts';
import { POINTER, RING } from './props.ts';

interface Piece {
  seat: SeatId;
  foot: Point;
  width: number;
  /** How far off the table it is, from 0 to 1. */
  lift: number;
}

function footOn({ view, game }: Scene, place: number, index = 0, count = 1): Point {
  const { x, y } = fanOut(index, count);
  return onStage(view, shifted(cardCentre(game.map, place), x, y));
}

/** On a small map a counter is drawn larger than life, to be seen at all. */
const widthOn = ({ view }: Scene): number => clamp(24, 112 * view.scale, 175 * view.scale);

function pieceOf(brush: Brush, scene: Scene, { seat, place }: Trainer): Piece {
  const sharing = trainersOf(scene.game).filter((other) => other.place === place);
  const index = sharing.findIndex((other) => other.seat === seat);
  const rest = footOn(scene, place, index, sharing.length);
  const width = widthOn(scene) * (sharing.length > 2 ? 0.8 : 1);
  const hop = scene.show.hops[seat];
  const share = hop ? brush.through(hop) : 1;
  if (!hop || share === 1) return { seat, foot: rest, width, lift: 0 };
  const stops = [...hop.path.slice(0, -1).map((passed) => footOn(scene, passed)), rest];
  const along = share * (stops.length - 1);
  const [from = rest, to = rest] = stops.slice(Math.floor(along));
  return { seat, foot: between(from, to, along % 1), width, lift: arch(along % 1) };
}

const topOf = ({ foot, width, lift }: Piece): Point => shifted(foot, 0, -width * (1.16 + lift * 0.7));

function drawPiece(brush: Brush, scene: Scene, { seat, foot, width, lift }: Piece): void {
  const player = scene.players[seat];
  if (!player) return;
  const full = widthOn(scene);
  const scale = width / full;
  brush.put(GROUND_SHADOW, foot, full, { scale: scale * (1 - lift * 0.3), scaleY: 1.5 });
  if (scene.game.turns[seat]) brush.put(RING, shifted(foot, 0, -width * 0.04), full * 1.25, { scale });
  const stroke = { scale, anchorY: 0.88, scaleY: 1 + lift * 0.08 };
  brush.put(counterPicture(player.counter), shifted(foot, 0, -lift * width * 0.7), full, stroke);
}

function drawLabel(brush: Brush, scene: Scene, piece: Piece): void {
  const { game, players, me, size } = scene;
  const playing = piece.seat in game.turns;
  const named = piece.seat === me || (playing && game.options.pace === 'inTurn');
  const em = emOf(size);
  const top = topOf(piece);
  if (named) {
    const text = piece.seat === me ? STAGE_WORDS.you : (players[piece.seat]?.name ?? '');
    brush.put(tagPicture(text, playing), { x: top.x, y: Math.max(top.y, em * 1.8) }, em * 7.4, { anchorY: 1 });
  } else if (playing) brush.put(POINTER, top, em, { anchorY: 1 });
}

export function drawCounters(brush: Brush, scene: Scene): void {
  const { game, show, me, marked, targets, players } = scene;
  const pieces = trainersOf(game)
    .map((trainer) => pieceOf(brush, scene, trainer))
    .sort((one, other) => Math.sign(one.lift) - Math.sign(other.lift) || one.foot.y - other.foot.y);
  const mine = me ? players[me] : undefined;
  if (mine && marked !== null && targets.includes(marked) && placeOf(game, me) !== marked) {
    brush.put(counterPicture(mine.counter), footOn(scene, marked), widthOn(scene), { anchorY: 0.88, alpha: 0.65 });
  }
  for (const piece of pieces) drawPiece(brush, scene, piece);
  for (const piece of pieces) if (piece.seat !== me) drawLabel(brush, scene, piece);
  for (const piece of pieces) if (piece.seat === me) drawLabel(brush, scene, piece);
  const { beat } = show;
  if (beat?.phase !== 'result' || beat.event.type === 'moved' || !('seat' in beat.event)) return;
  const { seat } = beat.event;
  const actor = pieces.find((piece) => piece.seat === seat);
  if (!actor) return;
  const { foot, width } = actor;
  spray(brush, [SPARK], shifted(foot, 0, -width * 0.6), brush.through(beat), {
    count: 7,
    reach: width * 1.3,
    width: width * 0.4,
  });
}
