// Where counters stand on the table, and the way that they hop from one spot to another.
import type { Profile, Region } from '@monster-trainer/engine/ichi';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import { cardCentre } from '../../../../stage/layout/table.ts';
import type { Whereabouts } from '../display.ts';
import { along, lengthOf, postOf, type Track, tracksOf } from './trails.ts';

export interface CounterPosition {
  profile: Profile;
  foot: Point;
  /** The counter's width. It is smaller in a crowd. */
  width: number;
}

export const COUNTER_WIDTH = 92;
/** On a card, the front row stands just above the name. */
const FRONT_ROW = 64;
const HOP_LENGTH = 170;

const trackOf = (region: Region, id: string | null): Track | undefined =>
  tracksOf(region).find((track) => track.id === id);

function spotOf(region: Region, { place, route, ruin }: Whereabouts): Point {
  const track = trackOf(region, route);
  return track ? shifted(postOf(track), 0, -12) : shifted(cardCentre(region.map, ruin ?? place), 0, FRONT_ROW);
}

/** Up to sixteen fit on a card, in up to three rows. */
export function fanOut(index: number, count: number): Point & { width: number } {
  const perRow = Math.ceil(count / (count <= 3 ? 1 : count <= 8 ? 2 : 3));
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, count - row * perRow);
  const width = Math.min(COUNTER_WIDTH, 290 / (perRow + 0.8));
  const stagger = inRow === perRow && row === 1 ? width * 0.15 : 0;
  return { x: ((index % perRow) - (inRow - 1) / 2) * width * 0.74 + stagger, y: -row * width * 0.95, width };
}

export function counterPositions(region: Region, profiles: Profile[]): CounterPosition[] {
  const spots = profiles.map((profile) => spotOf(region, profile));
  return profiles.map((profile, index) => {
    const spot = spots[index] ?? { x: 0, y: 0 };
    const sharing = spots.filter(({ x, y }) => x === spot.x && y === spot.y);
    const { x, y, width } = fanOut(sharing.indexOf(spot), sharing.length);
    return { profile, foot: shifted(spot, x, y), width };
  });
}

/** The spots that a counter lands on before its last: along the route, if one joins the two ends. */
export function hopsTo(region: Region, from: Whereabouts, to: Whereabouts): Point[] {
  const joins = ({ route }: Track) => [route.from, route.to].sort().join() === [from.place, to.place].sort().join();
  const track = trackOf(region, from.route ?? to.route) ?? tracksOf(region).find(joins);
  if (!track) return [spotOf(region, from)];
  const shareOf = ({ route, place }: Whereabouts) =>
    route === track.id ? track.post : place === track.route.to ? 1 : 0;
  const [start, end] = [shareOf(from), shareOf(to)];
  const count = Math.floor((lengthOf(track.points) * Math.abs(end - start)) / HOP_LENGTH);
  const stops = Array.from({ length: count }, (_, stop) =>
    along(track.points, start + ((end - start) * (stop + 0.5)) / count),
  );
  return [spotOf(region, from), ...stops];
}
