// Where routes run across the table, in the units of the card art.
import type { Region, Route } from '@monster-trainer/engine/ichi';
import { between, type Point, scatter, shifted } from '../../../../stage/layout/box.ts';
import { CARD, cardCentre } from '../../../../stage/layout/table.ts';

export interface Track {
  id: string;
  route: Route;
  /** From `route.from` to `route.to`. */
  points: Point[];
  /** How far along it its signpost stands. */
  post: number;
}

/** The gap between routes that cross the same card, while they have room. */
const LANE = 44;
/** A trail stops this far inside a settlement's card. */
const THRESHOLD = 12;

export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

const legsOf = (points: Point[]): [Point, Point][] => points.slice(1).map((to, index) => [points[index] ?? to, to]);

export const lengthOf = (points: Point[]): number =>
  legsOf(points).reduce((sum, [from, to]) => sum + distance(from, to), 0);

export function along(points: Point[], share: number): Point {
  let left = lengthOf(points) * share;
  for (const [from, to] of legsOf(points)) {
    const length = distance(from, to);
    if (left <= length && length > 0) return between(from, to, left / length);
    left -= length;
  }
  return points.at(-1) ?? { x: 0, y: 0 };
}

/** Cuts every corner, keeping both ends. */
const rounded = (points: Point[]): Point[] => [
  ...points.slice(0, 1),
  ...legsOf(points).flatMap(([from, to]) => [between(from, to, 0.25), between(from, to, 0.75)]),
  ...points.slice(-1),
];

const stepsOf = ({ path }: Route): string[] => path.slice(1).map((to, index) => [path[index], to].sort().join());

/** Routes that take the same step between two cards get different lanes: 0, 1, −1, 2 and so on. */
function lanesOf(routes: Route[]): number[] {
  const turns: number[] = [];
  for (const route of routes) {
    const steps = stepsOf(route);
    const taken = turns.filter((_, index) => stepsOf(routes[index] ?? route).some((step) => steps.includes(step)));
    let turn = 0;
    while (taken.includes(turn)) turn += 1;
    turns.push(turn);
  }
  return turns.map((turn) => Math.ceil(turn / 2) * (turn % 2 ? 1 : -1));
}

function pointsOf({ map }: Region, { path }: Route, offset: number): Point[] {
  const centres = path.map((place) => cardCentre(map, place));
  const stops = centres.map((centre, index) => {
    const inner = index === 0 ? centres[1] : index === centres.length - 1 ? centres.at(-2) : undefined;
    // Every route through a card wanders the same way there, so that lanes stay apart.
    const place = path[index] ?? 0;
    if (!inner) return shifted(centre, offset + scatter(place, 5) * 26, offset + scatter(place, 6) * 38);
    const [across, down] = [Math.sign(inner.x - centre.x), Math.sign(inner.y - centre.y)];
    return shifted(
      centre,
      across ? across * (CARD.width / 2 - THRESHOLD) : offset,
      down ? down * (CARD.height / 2 - THRESHOLD) : offset,
    );
  });
  return rounded(rounded(stops));
}

/** The places along a trail that are tried for its signpost, best first. */
const POSTS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88];
const ELBOW_ROOM = 120;

function lay(region: Region): Track[] {
  const routes = Object.entries(region.routes);
  const lanes = lanesOf(routes.map(([, route]) => route));
  const gap = Math.min(LANE, 76 / Math.max(1, ...lanes.map(Math.abs)));
  const taken = [...Object.keys(region.settlements), ...Object.keys(region.ruins)].map((place) =>
    cardCentre(region.map, Number(place)),
  );
  return routes.map(([id, route], index) => {
    const points = pointsOf(region, route, (lanes[index] ?? 0) * gap);
    const spots = POSTS.map((share) => {
      const at = along(points, share);
      return { share, room: Math.min(ELBOW_ROOM, ...taken.map((other) => distance(other, at))) };
    });
    const post = spots.reduce((best, spot) => (spot.room > best.room ? spot : best)).share;
    taken.push(along(points, post));
    return { id, route, points, post };
  });
}

const laid = new WeakMap<Region, Track[]>();

export function tracksOf(region: Region): Track[] {
  const tracks = laid.get(region) ?? lay(region);
  laid.set(region, tracks);
  return tracks;
}

export const postOf = ({ points, post }: Track): Point => along(points, post);
