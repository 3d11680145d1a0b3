// Where things go on a review's chart, in hundredths of its width and height from the top left.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Review } from './review.ts';

export interface Spot {
  x: number;
  y: number;
}

export const xOf = ({ stops }: Review, stop: number): number => (100 * stop) / (stops.length - 1);
export const yOf = ({ measure }: Review, value: number): number => 100 - (100 * value) / (measure.ticks.at(-1) ?? 1);

export const lineOf = (review: Review, seat: SeatId): Spot[] =>
  review.stops.flatMap(({ values: { [seat]: value } }, stop) =>
    value === undefined ? [] : [{ x: xOf(review, stop), y: yOf(review, value) }],
  );

/** About what a pin or an emblem covers on a phone. */
const ROOM = { x: 8, y: 12 };

const crowds = (a: Spot, b: Spot): boolean => Math.abs(a.x - b.x) < ROOM.x && Math.abs(a.y - b.y) < ROOM.y;

/** Each turning point's pin sits on its line, or is moved towards the middle until it hides no other. */
export function pinsOf(review: Review): (Spot & { on: number })[] {
  const pins: (Spot & { on: number })[] = [];
  for (const { stop, seat } of review.turningPoints) {
    const on = yOf(review, (seat && review.stops[stop]?.values[seat]) || 0);
    const places = [0, 1, 2, 3, 4].map((step) => ({
      x: xOf(review, stop),
      y: on + step * ROOM.y * (on < 50 ? 1 : -1),
      on,
    }));
    pins.push(places.find((place) => !pins.some((pin) => crowds(pin, place))) ?? { x: xOf(review, stop), y: on, on });
  }
  return pins;
}

/** Each line wears its emblem where it stands clearest of the other lines, and of whatever is `taken`. */
export function emblemsOf(review: Review, taken: Spot[]): Record<SeatId, Spot> {
  const lines = review.players.map(({ seat }) => ({ seat, spots: lineOf(review, seat) }));
  const emblems: Record<SeatId, Spot> = {};
  for (const { seat, spots } of lines) {
    // Lines end together, however late they began.
    const clearance = (spot: Spot, index: number) =>
      Math.min(
        100,
        ...lines.map((other) => {
          const beside = other.seat === seat ? undefined : other.spots.at(index - spots.length);
          return beside ? Math.abs(beside.y - spot.y) : 100;
        }),
      );
    const free = (spot: Spot) =>
      spot.x > 3 && spot.x < 97 && ![...taken, ...Object.values(emblems)].some((other) => crowds(other, spot));
    const [best] = spots
      .map((spot, index) => ({ spot, score: clearance(spot, index) + (free(spot) ? 100 : 0) }))
      .sort((a, b) => b.score - a.score);
    if (best) emblems[seat] = best.spot;
  }
  return emblems;
}
