// Laying routes between neighbouring settlements.
import { type Roller, rollOn } from '../../core/dice.ts';
import { type CardMap, cardAt, isFaceCard, neighbours, stepsBetween } from '../../core/map.ts';
import type { Place, Route } from '../campaign.ts';
import type { Lore } from '../content/lore.ts';
import type { Rulings } from '../rulings.ts';
import { landAt } from './land.ts';

type Pair = [from: Place, to: Place];

interface Way {
  cost: number;
  from: Place;
  to: Place;
  path: Place[];
}

/** What it adds to a way's cost to pass through a settlement or a ruin, or to follow one step of another route. */
const TOLLS = { settlement: 20, ruin: 1.5, shared: 2.5 };

function pairsByDistance(map: CardMap, towns: Place[]): Pair[] {
  return towns
    .flatMap((from, index) => towns.slice(index + 1).map((to): Pair => [from, to]))
    .sort((one, other) => stepsBetween(map, ...one) - stepsBetween(map, ...other));
}

/** The shortest pairs that connect all the towns. */
function spanning(pairs: Pair[], towns: Place[]): Pair[] {
  const groups = new Map(towns.map((town) => [town, town]));
  return pairs.filter(([from, to]) => {
    const [kept, merged] = [groups.get(from), groups.get(to)];
    if (kept === undefined || kept === merged) return false;
    for (const [town, group] of groups) if (group === merged) groups.set(town, kept);
    return true;
  });
}

function cheapestWay(map: CardMap, [from, to]: Pair, laid: Route[]): Way {
  const toll = (here: Place, next: Place): number => {
    const card = cardAt(map, next);
    let shared = 0;
    for (const { path } of laid) if (path.includes(here) && path.includes(next)) shared++;
    const inTheWay = isFaceCard(card) ? TOLLS.settlement : card.value === 1 ? TOLLS.ruin : 0;
    return 1 + TOLLS.shared * shared + (next === to ? 0 : inTheWay);
  };
  const reached = new Set<Place>();
  const ways: Way[] = [{ cost: 0, from, to: from, path: [from] }];
  for (;;) {
    const way = ways.sort((one, other) => one.cost - other.cost).shift();
    if (!way) throw new Error('The map is in pieces');
    if (way.to === to) return way;
    if (reached.has(way.to)) continue;
    reached.add(way.to);
    for (const next of neighbours(map, way.to)) {
      if (!reached.has(next))
        ways.push({ cost: way.cost + toll(way.to, next), from, to: next, path: [...way.path, next] });
    }
  }
}

/** The ways that could be laid next, best first. One may join two towns again, but not by the same cards. */
function newWays(map: CardMap, pairs: Pair[], laid: Route[]): Way[] {
  const twins = ({ from, to }: Way) => laid.filter((route) => route.from === from && route.to === to);
  const worth = (way: Way) => way.cost + way.path.length + 2 * TOLLS.shared * twins(way).length;
  return pairs
    .map((pair) => cheapestWay(map, pair, laid))
    .filter((way) => twins(way).every(({ path }) => path.join() !== way.path.join()))
    .sort((one, other) => worth(one) - worth(other));
}

function routeAlong(map: CardMap, lore: Lore, roller: Roller, { from, to, path }: Way, laid: Route[]): Route {
  const land = landAt(map, path[Math.floor(path.length / 2)] ?? from);
  const unused = (names: string[]) => names.filter((name) => !laid.some((route) => route.name === name));
  const fitting = unused(lore.names.routes[land]);
  const name = rollOn(roller, fitting.length > 0 ? fitting : unused(Object.values(lore.names.routes).flat()));
  return { name, from, to, path, land, charted: null };
}

/** Each settlement's first route, which is to its nearest neighbour. A new trainer can safely start on it. */
export const isHomely = (route: Route, routes: Route[]): boolean =>
  [route.from, route.to].some((town) => routes.find(({ from, to }) => from === town || to === town) === route);

export function openRoutes(map: CardMap, towns: Place[], lore: Lore, rulings: Rulings, roller: Roller): Route[] {
  const tree: Route[] = [];
  for (const pair of spanning(pairsByDistance(map, towns), towns)) {
    tree.push(routeAlong(map, lore, roller, cheapestWay(map, pair, tree), tree));
  }
  const routes = [...tree, ...furtherRoutes(map, towns, lore, tree, rulings.unchartedAtStart, roller)];
  const uncharted = routes
    .filter((route) => !isHomely(route, routes))
    .sort((one, other) => other.path.length - one.path.length)
    .slice(0, rulings.unchartedAtStart);
  return routes.map((route) => ({ ...route, charted: uncharted.includes(route) ? null : 0 }));
}

/** Each is one of the two best ways left. */
export function furtherRoutes(map: CardMap, towns: Place[], lore: Lore, open: Route[], count: number, roller: Roller) {
  const pairs = pairsByDistance(map, towns);
  const laid = [...open];
  while (laid.length < open.length + count) {
    const best = newWays(map, pairs, laid).slice(0, 2);
    if (best.length === 0) break;
    laid.push(routeAlong(map, lore, roller, rollOn(roller, best), laid));
  }
  return laid.slice(open.length);
}
