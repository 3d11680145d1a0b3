// A creature on the stage: its limbs in a pose, and the breathing and blinking that go on top of it.
import { Matrix } from 'pixi.js';
import { GROUND, type Mood, SIZE } from '../../art/creature/index.ts';
import { turnOf } from '../acting/joints.ts';
import type { Pose } from '../acting/pose.ts';
import { part } from '../animation.ts';
import { type Point, shifted } from '../layout/box.ts';
import type { Actor, Sheet } from './actor.ts';
import { MOLEHILL } from './props.ts';
import type { SpriteBatch } from './sprites.ts';

export interface Figure {
  pose: Pose;
  foot: Point;
  /** 1 is to the right, and −1 to the left. */
  facing: number;
  /** The side of its picture. */
  stature: number;
}

/** How far down its picture a creature's feet are. */
export const FEET = GROUND / SIZE;

/** Idle animations run for this long after anything happens. Then the stage stops drawing frames. */
const LIVELY_MS = 4000;

/** How strong idle animations are: 1, falling to 0 as they run out. */
export const livelinessOf = (batch: SpriteBatch, lastActivity: number): number =>
  1 - part(batch.idleProgressOf({ start: lastActivity, ms: LIVELY_MS }), 0.8, 1);

const widthOf = ({ picture }: Sheet, stature: number): number => (stature * picture.width) / SIZE;

const isReady = (batch: SpriteBatch, sheet: Sheet, stature: number): boolean =>
  batch.preload(sheet.picture, widthOf(sheet, stature));

/** Starts painting the moods that are about to be needed: one at a time, since each takes a good part of a frame to draw. */
export function preloadMoods(batch: SpriteBatch, actor: Actor, moods: Mood[], stature: number): void {
  for (const mood of ['idle', ...moods] as const) if (!isReady(batch, actor.sheetOf(mood), stature)) return;
}

/** From the creature's frame to the stage: for its body, and for what stays level, such as its mound. */
function placements({ pose, foot, facing, stature }: Figure, { waist }: Sheet): { body: Matrix; level: Matrix } {
  const { squash, sunk } = pose;
  const size = (stature / SIZE) * pose.scale;
  const across = size * facing * (pose.turnedAway ? -1 : 1);
  const onItsFeet = () => new Matrix().translate(-SIZE / 2, -GROUND);
  const body = onItsFeet()
    .translate(0, waist)
    .rotate(pose.spin)
    .translate(0, -waist)
    .scale(across * (1 + squash * 0.6) * (1 - sunk * 0.35), size * (1 - squash) * (1 - sunk))
    .rotate(pose.lean * facing)
    .translate(foot.x, foot.y - pose.lift * stature);
  return { body, level: onItsFeet().scale(across, size).translate(foot.x, foot.y) };
}

function drawLimbs(batch: SpriteBatch, sheet: Sheet, figure: Figure, clock: number, liveliness: number): void {
  const { pose, stature } = figure;
  const { body, level } = placements(figure, sheet);
  for (const { joint, cell, corner, pivot } of sheet.limbs) {
    const matrix = new Matrix()
      .translate(corner.x - pivot.x, corner.y - pivot.y)
      .rotate(turnOf(joint, pose, clock, liveliness))
      .translate(pivot.x, pivot.y)
      .prepend(joint.kind === 'ground' || joint.kind === 'stars' ? level : body);
    batch.drawCell(sheet.picture, widthOf(sheet, stature), cell, matrix, pose.alpha);
  }
}

/** Of two creatures, one is `offbeat`, so that they do not breathe and blink together. */
export function drawFigure(
  batch: SpriteBatch,
  actor: Actor,
  figure: Figure,
  liveliness: number,
  offbeat: boolean,
): void {
  const { foot, facing, stature } = figure;
  const clock = batch.now + (offbeat ? 900 : 0);
  const awake = figure.pose.mood === 'fainted' ? liveliness * 0.3 : liveliness;
  const pose = { ...figure.pose, squash: figure.pose.squash + Math.sin(clock / 300) * 0.018 * awake };
  const mood = pose.mood === 'idle' && awake === 1 && clock % 2300 < 130 ? 'blink' : pose.mood;
  const sheet = [actor.sheetOf(mood), actor.sheetOf('idle')].find((one) => isReady(batch, one, stature));
  if (!sheet || pose.alpha <= 0 || pose.scale <= 0) return;
  for (const echo of pose.blur > 0.05 ? [2, 1] : []) {
    const behind = shifted(foot, -facing * stature * 0.2 * echo * pose.blur, 0);
    const faint = { ...pose, alpha: (pose.alpha * Math.min(1, pose.blur * 2) * 0.3) / echo };
    drawLimbs(batch, sheet, { ...figure, pose: faint, foot: behind }, clock, awake);
  }
  if (pose.sunk < 0.98) drawLimbs(batch, sheet, { ...figure, pose }, clock, awake);
  if (pose.sunk <= 0) return;
  const heaped = {
    anchorY: 0.8,
    scale: pose.scale,
    scaleY: 0.5 + pose.sunk / 2,
    alpha: pose.alpha * part(pose.sunk, 0, 0.08),
  };
  batch.draw(MOLEHILL, foot, stature * 0.75, heaped);
}
