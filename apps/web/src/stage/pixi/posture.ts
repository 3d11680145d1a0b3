// How a creature of either game holds itself.

export interface Posture<Mood> {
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

export const STANDING: Posture<'idle'> = {
  advance: 0,
  lift: 0,
  lean: 0,
  squash: 0,
  scale: 1,
  alpha: 1,
  turnedAway: false,
  mood: 'idle',
};
