// A site is anywhere that something can be built, closed or fought over: a route, a ruin or a settlement.
import { stepsBetween } from '../../core/map.ts';
import type { Place, Region } from '../campaign.ts';

/** A route's id, or the number of a place as text. */
export type Site = string;
export type SiteKind = 'route' | 'ruin' | 'settlement';

const tableOf = ({ routes, ruins, settlements }: Region, kind: SiteKind) =>
  ({ route: routes, ruin: ruins, settlement: settlements })[kind];

export const sitesOf = (region: Region, kind: SiteKind): Site[] => Object.keys(tableOf(region, kind));

export const kindOfSite = ({ routes, ruins }: Region, site: Site): SiteKind =>
  site in routes ? 'route' : site in ruins ? 'ruin' : 'settlement';

export const siteName = ({ routes, ruins, settlements }: Region, site: Site): string =>
  (routes[site] ?? ruins[Number(site)] ?? settlements[Number(site)])?.name ?? 'somewhere';

/** The settlements from which it is reached. */
export function gatesOf({ routes, ruins }: Region, site: Site): Place[] {
  const route = routes[site];
  return route ? [route.from, route.to] : [ruins[Number(site)]?.base ?? Number(site)];
}

/** Its card, or the one halfway along a route. */
export function cardOf({ routes }: Region, site: Site): Place {
  const path = routes[site]?.path;
  return path?.[Math.floor(path.length / 2)] ?? Number(site);
}

/** `to` itself comes before any other that shares its card. */
export function nearestFirst(region: Region, sites: Site[], to: Site): Site[] {
  const distance = (site: Site) =>
    site === to ? -1 : stepsBetween(region.map, cardOf(region, to), cardOf(region, site));
  return sites.toSorted((one, other) => distance(one) - distance(other));
}

/** How many journeys away each settlement is, by the routes that are not `closed`. */
export function journeysFrom({ routes }: Region, closed: Site[], start: Place): Map<Place, number> {
  const open = Object.entries(routes).flatMap(([id, route]) => (closed.includes(id) ? [] : route));
  const away = new Map([[start, 0]]);
  for (const [place, journeys] of away) {
    for (const { from, to } of open) {
      const next = from === place ? to : to === place ? from : null;
      if (next !== null && !away.has(next)) away.set(next, journeys + 1);
    }
  }
  return away;
}
