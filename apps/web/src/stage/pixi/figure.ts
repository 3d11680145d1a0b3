// A creature on the stage: its pose, and the breathing and blinking that go on top of it.
import type { Mood } from '../../art/creature/index.ts';
import { part } from '../animation.ts';
import { type Point, shifted } from '../layout/box.ts';
import type { Picture } from './picture.ts';
import type { SpriteBatch } from './sprites.ts';

export interface Pose {
  /** How far toward the enemy: 1 is where the enemy stands. */
  advance: number;
  /** How far off the ground, in its own heights. */
  lift: number;
  /** Radians toward the enemy. */
  lean: number;
  /** Above 0 it is flattened, and below 0 stretched. */
  squash: number;
  scale: number;
  alpha: number;
  turnedAway: boolean;
  mood: Mood;
}

export const STANDING: Pose = {
  advance: 0,
  lift: 0,
  lean: 0,
  squash: 0,
  scale: 1,
  alpha: 1,
  turnedAway: false,
  mood: 'idle',
};

export interface Figure {
  pose: Pose;
  foot: Point;
  /** 1 is to the right, and −1 to the left. */
  facing: number;
  /** The side of its picture. */
  stature: number;
}

/** How far down its picture a creature's feet are. */
export const FEET = 0.92;

/** Idle animations run for this long after anything happens. Then the stage stops drawing frames. */
const LIVELY_MS = 4000;

/** How strong idle animations are: 1, falling to 0 as they run out. */
export const livelinessOf = (batch: SpriteBatch, lastActivity: number): number =>
  1 - part(batch.progressOf({ start: lastActivity, ms: LIVELY_MS }), 0.8, 1);

/** Of two creatures, one is `offbeat`, so that they do not breathe and blink together. */
export function drawFigure(
  batch: SpriteBatch,
  pictureOf: (mood: Mood) => Picture,
  { pose, foot, facing, stature }: Figure,
  liveliness: number,
  offbeat: boolean,
): void {
  const clock = batch.now + (offbeat ? 900 : 0);
  const awake = pose.mood === 'fainted' ? 0 : liveliness;
  const squash = pose.squash + Math.sin(clock / 300) * 0.018 * awake;
  const mood = pose.mood === 'idle' && awake === 1 && clock % 2300 < 130 ? 'blink' : pose.mood;
  const at = shifted(foot, 0, -pose.lift * stature);
  const options = {
    anchorY: FEET,
    scale: pose.scale,
    scaleX: facing * (pose.turnedAway ? -1 : 1) * (1 + squash * 0.6),
    scaleY: 1 - squash,
    turn: pose.lean * facing,
    alpha: pose.alpha,
  };
  if (!batch.draw(pictureOf(mood), at, stature, options)) batch.draw(pictureOf('idle'), at, stature, options);
}
