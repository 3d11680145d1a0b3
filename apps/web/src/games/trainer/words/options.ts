// The host's options in words, and how long a game on them takes.
import type { Shape } from '@monster-trainer/engine/core';
import type { Options, Pace } from '@monster-trainer/engine/trainer';

export const SHAPE_NAMES: Record<Shape, string> = { rectangle: 'Rectangle', island: 'Island', ring: 'Ring' };
export const PACE_NAMES: Record<Pace, string> = { inTurn: 'In turn', allAtOnce: 'All at once' };

export const wordOptions = ({ champion, width, height, shape, pace, titleMatch }: Options): string =>
  `First to Rank ${champion} · ${width}×${height} ${SHAPE_NAMES[shape].toLowerCase()} · ${PACE_NAMES[pace]}${titleMatch ? '' : ' · No title match'}`;

/** Tables of three and of six Normal bots make 10 to 13. */
const DECISIONS_PER_RANK = 13;
/** A guess, not a measurement. */
const SECONDS_PER_DECISION = 6;
const SECONDS_PER_BOT_DECISION = 0.7;
const MINUTES_TO_BUILD = 2;
/** All at once, a round lasts as long as its slowest turn, which grows slowly with the players. */
const SLOWEST_TURN_GROWTH = 0.2;

export function minutesFor({ champion, pace }: Options, people: number, bots: number): number {
  const turns =
    pace === 'inTurn'
      ? people + (bots * SECONDS_PER_BOT_DECISION) / SECONDS_PER_DECISION
      : people ** SLOWEST_TURN_GROWTH;
  const minutes = MINUTES_TO_BUILD + ((champion - 1) * DECISIONS_PER_RANK * SECONDS_PER_DECISION * turns) / 60;
  return Math.ceil(minutes / 5) * 5;
}

export const wordMinutes = (minutes: number): string =>
  minutes < 60
    ? `about ${minutes} min`
    : `about ${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
