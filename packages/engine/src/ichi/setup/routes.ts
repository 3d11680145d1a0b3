// Laying routes between neighbouring settlements.
import { type Roller, rollOn } from '../../core/dice.ts';
import { type CardMap, cardAt, isFaceCard, neighbours, stepsBetween } from '../../core/map.ts';
import type { Place, Route } from '../campaign.ts';
import type { Lore } from '../content/lore.ts';
import type { Rulings } from '../rulings.ts';
import { landAt } from './land.ts';

type Pair = [from: Place, to: Place];

const joins = ({ from, to }: Route, [one, other]: Pair): boolean => from === one && to === other;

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

/** The cheapest way, where it costs more to pass through a settlement or ruin, or to follow another route. */
function wayBetween(map: CardMap, [from, to]: Pair, laid: Route[]): Place[] {
  const toll = (here: Place, next: Place): number => {
    const card = cardAt(map, next);
    const shared = laid.filter(({ path }) => path.includes(here) && path.includes(next)).length;
    return 1 + 2.5 * shared + (next !== to && isFaceCard(card) ? 6 : 0) + (card.value === 1 ? 1.5 : 0);
  };
  const reached = new Set<Place>();
  const ways = [{ cost: 0, end: from, path: [from] }];
  for (;;) {
    const way = ways.sort((one, other) => one.cost - other.cost).shift();
    if (!way) throw new Error('The map is in pieces');
    if (way.end === to) return way.path;
    if (reached.has(way.end)) continue;
    reached.add(way.end);
    for (const end of neighbours(map, way.end)) {
      if (!reached.has(end)) ways.push({ cost: way.cost + toll(way.end, end), end, path: [...way.path, end] });
    }
  }
}

function layRoute(map: CardMap, lore: Lore, roller: Roller, pair: Pair, laid: Route[]): Route {
  const path = wayBetween(map, pair, laid);
  const land = landAt(map, path[Math.floor(path.length / 2)] ?? pair[0]);
  const unused = (names: string[]) => names.filter((name) => !laid.some((route) => route.name === name));
  const fitting = unused(lore.names.routes[land]);
  const name = rollOn(roller, fitting.length > 0 ? fitting : unused(Object.values(lore.names.routes).flat()));
  return { name, from: pair[0], to: pair[1], path, land, charted: null };
}

/** Each settlement's first route, which is to its nearest neighbour. A new trainer can safely start on it. */
export const isHomely = (route: Route, routes: Route[]): boolean =>
  [route.from, route.to].some((town) => routes.find(({ from, to }) => from === town || to === town) === route);

export function openRoutes(map: CardMap, towns: Place[], lore: Lore, rulings: Rulings, roller: Roller): Route[] {
  const pairs = pairsByDistance(map, towns);
  const tree = spanning(pairs, towns);
  const others = pairs.filter((pair) => !tree.includes(pair)).slice(0, rulings.unchartedAtStart);
  const routes: Route[] = [];
  for (const pair of [...tree, ...others]) routes.push(layRoute(map, lore, roller, pair, routes));
  const uncharted = routes
    .filter((route) => !isHomely(route, routes))
    .sort((one, other) => other.path.length - one.path.length)
    .slice(0, rulings.unchartedAtStart);
  return routes.map((route) => ({ ...route, charted: uncharted.includes(route) ? null : 0 }));
}

/** Each joins one of the few nearest pairs among those least joined, so a second way between two towns comes late. */
export function laterRoutes(map: CardMap, towns: Place[], lore: Lore, open: Route[], count: number, roller: Roller) {
  const pairs = pairsByDistance(map, towns);
  const laid = [...open];
  const cost = (pair: Pair) => stepsBetween(map, ...pair) + 3 * laid.filter((route) => joins(route, pair)).length;
  while (laid.length < open.length + count) {
    const nearest = pairs.toSorted((one, other) => cost(one) - cost(other)).slice(0, 3);
    laid.push(layRoute(map, lore, roller, rollOn(roller, nearest), laid));
  }
  return laid.slice(open.length);
}
