// What is hidden of a route or a ruin: its length, hazards, landmark and wild species.
import { draw, type Roller, rollOn, rollOne } from '../../core/dice.ts';
import { stepsBetween } from '../../core/map.ts';
import type { Campaign, Place, Route, RuinSurvey, Survey } from '../campaign.ts';
import type { Almanac, Land, SpeciesId } from '../content/almanac.ts';
import type { Lore, Passage } from '../content/lore.ts';
import { landAt } from './land.ts';
import type { Makings } from './region.ts';

const DAYS = { fewest: 2, most: 6, mostNearHome: 3 };

const upTo = <T>(roller: Roller, items: T[], count: number): T[] => draw(roller, items, Math.min(count, items.length));

/** The first of each line that lives in a land, or of every line if none does. */
export function nativesOf({ species }: Almanac, land: Land, rare: boolean): SpeciesId[] {
  const lines = Object.keys(species).filter((id) => species[id]?.stage === 1 && species[id].rare === rare);
  const natives = lines.filter((id) => species[id]?.lands.includes(land));
  return natives.length > 0 ? natives : lines;
}

function hazardsOf(lore: Lore, roller: Roller, where: Land | 'ruin', count: number): Survey['hazards'] {
  const fitting = Object.entries(lore.encounters).filter(
    ([, { kind, seasons, ...encounter }]) =>
      (kind === 'obstacle' || kind === 'trap') && !seasons && encounter.where.includes(where),
  );
  return upTo(roller, fitting, count).map(([id, { title, approaches }]) => ({
    id,
    title,
    tags: [...new Set(approaches.flatMap(({ check }) => check ?? []))],
  }));
}

/** `seen` are the landmarks of other routes, which are not repeated while any is left. */
export function surveyRoute(makings: Makings, roller: Roller, route: Route, homely: boolean, seen: Passage[]): Survey {
  const { almanac, lore, rulings } = makings;
  const steps = route.path.length - 1;
  const most = homely ? DAYS.mostNearHome : DAYS.most;
  const landmarks = lore.landmarks[route.land];
  const fresh = landmarks.filter((landmark) => !seen.includes(landmark));
  const rares = nativesOf(almanac, route.land, true);
  return {
    days: Math.min(most, Math.max(DAYS.fewest, steps + rollOne(roller, 3) - 1)),
    hazards: hazardsOf(lore, roller, route.land, rulings.hazardsOnRoute),
    landmark: rollOn(roller, fresh.length > 0 ? fresh : landmarks),
    species: upTo(roller, nativesOf(almanac, route.land, false), rulings.speciesOnRoute),
    rare: !homely && rares.length > 0 ? rollOn(roller, rares) : null,
    remoteness: homely ? 0 : 1 + Number(route.charted === null) + Number(steps > 4),
  };
}

export function surveyRuin(
  { almanac, lore, rulings, region }: Makings & Pick<Campaign, 'region'>,
  roller: Roller,
  place: Place,
  base: Place,
): RuinSurvey {
  return {
    depths: 2 + rollOne(roller, 3),
    hazards: hazardsOf(lore, roller, 'ruin', rulings.hazardsInRuin),
    species: upTo(roller, nativesOf(almanac, landAt(region.map, place), false), rulings.speciesOnRoute),
    remoteness: Math.min(3, 1 + stepsBetween(region.map, base, place)),
  };
}
