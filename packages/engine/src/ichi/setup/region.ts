// The region as everyone sees it, dealt from cards: face cards are settlements, and aces are ruins.
import { draw, type Roller, rollOn } from '../../core/dice.ts';
import { cardAt, deal, isFaceCard, placesOf } from '../../core/map.ts';
import type { Campaign, Gym, Place, Region, Settlement } from '../campaign.ts';
import { type Almanac, type SpeciesId, TYPES, type Type } from '../content/almanac.ts';
import { baseFor } from './land.ts';
import { openRoutes } from './routes.ts';

export type Makings = Pick<Campaign, 'almanac' | 'lore' | 'rulings'>;

const STARTERS = 3;
const FEWEST_RUINS = 2;

export const routeId = (index: number): string => `route-${index + 1}`;

/** The first of each line of that type. */
export const linesOf = ({ species }: Almanac, type: Type): SpeciesId[] =>
  Object.keys(species).filter((id) => species[id]?.stage === 1 && species[id].types.includes(type));

function dealGyms({ almanac, lore, rulings }: Makings, towns: Place[], roller: Roller): Map<Place, Gym> {
  const leaders = Object.entries(lore.characters).filter(([, { role }]) => role === 'leader');
  const types = TYPES.filter((type) => linesOf(almanac, type).length > 0);
  return new Map(
    draw(roller, towns, rulings.gyms).map((place) => {
      const [character, { name, look }] = takeOne(roller, leaders);
      return [place, { type: takeOne(roller, types), character, leader: name, look }];
    }),
  );
}

function takeOne<T>(roller: Roller, left: T[]): T {
  const taken = rollOn(roller, left);
  left.splice(left.indexOf(taken), 1);
  return taken;
}

/** Half are of the gym's own type. */
function manualsFor({ almanac, rulings }: Makings, gym: Gym, roller: Roller): string[] {
  const moves = Object.keys(almanac.moves);
  const own = moves.filter((id) => almanac.moves[id]?.type === gym.type);
  const first = draw(roller, own, Math.min(own.length, Math.ceil(rulings.manualsInGymTown / 2)));
  const rest = moves.filter((id) => !own.includes(id));
  return [...first, ...draw(roller, rest, rulings.manualsInGymTown - first.length)];
}

export function dealRegion(makings: Makings, roller: Roller): Region {
  const { almanac, lore, rulings } = makings;
  const map = deal({ width: rulings.mapWidth, height: rulings.mapHeight, shape: 'rectangle' }, roller, (cards) => {
    const faces = cards.filter(isFaceCard).length;
    const aces = cards.filter(({ value }) => value === 1).length;
    return faces >= rulings.fewestSettlements && faces <= rulings.mostSettlements && aces >= FEWEST_RUINS;
  });
  const towns = placesOf(map).filter((place) => isFaceCard(cardAt(map, place)));
  const aces = placesOf(map).filter((place) => cardAt(map, place).value === 1);
  const gyms = dealGyms(makings, towns, roller);
  const starters = Object.keys(almanac.species).filter((id) => almanac.species[id]?.starter);
  const [townNames, ruins] = [[...lore.names.settlements], [...lore.ruins]];
  const settlementAt = (place: Place): Settlement => {
    const gym = gyms.get(place) ?? null;
    const manuals = gym ? manualsFor(makings, gym, roller) : [];
    return { name: takeOne(roller, townNames), starters: draw(roller, starters, STARTERS), gym, manuals };
  };
  return {
    map,
    settlements: Object.fromEntries(towns.map((place) => [place, settlementAt(place)])),
    ruins: Object.fromEntries(
      aces.map((place) => [place, { ...takeOne(roller, ruins), base: baseFor(map, towns, place) }]),
    ),
    routes: Object.fromEntries(
      openRoutes(map, towns, lore, rulings, roller).map((route, index) => [routeId(index), route]),
    ),
  };
}
