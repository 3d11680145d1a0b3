// The wild legamon that a trainer sets out after: those that can be tracked, and threats.
import type { Trainer } from '../campaign.ts';
import type { SpeciesId } from '../content/almanac.ts';
import { MAX_LEVEL } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';

export interface Quarry {
  route: string;
  species: SpeciesId;
  kind: 'common' | 'rare' | 'parted';
  /** A parted legamon can be sought on a route that was never finished. Nothing else can. */
  reachable: boolean;
}

/** Everything that the trainer knows the whereabouts of, each once. A parted legamon comes before its wild kin. */
export function quarriesOf({ knows, parted }: Pick<Trainer, 'knows' | 'parted'>): Quarry[] {
  const found = new Map<string, Quarry>();
  const add = (route: string, species: SpeciesId, kind: Quarry['kind']) => {
    const reachable = kind === 'parted' || knows.routes[route]?.travelled === true;
    if (!found.has(`${route} ${species}`)) found.set(`${route} ${species}`, { route, species, kind, reachable });
  };
  for (const { route, legamon } of parted) add(route, legamon.species, 'parted');
  for (const [route, survey] of Object.entries(knows.routes)) {
    for (const species of survey.species) add(route, species, 'common');
    if (survey.rare) add(route, survey.rare, 'rare');
  }
  for (const [species, routes] of Object.entries(knows.species)) {
    for (const route of routes) add(route, species, 'rare');
  }
  return [...found.values()];
}

export const quarryOf = (trainer: Pick<Trainer, 'knows' | 'parted'>, route: string, species: SpeciesId) =>
  quarriesOf(trainer).find((quarry) => quarry.route === route && quarry.species === species);

/** A wild threat is a match for whoever answers the call. */
export const threatLevel = ({ threatLevels }: Rulings, { team }: Pick<Trainer, 'team'>): number =>
  Math.min(MAX_LEVEL, Math.max(...team.map(({ level }) => level)) + threatLevels);

/** What it adds to its attack and defence. Levels stop at 10, and one legamon would soon be no match for six. */
export const threatFury = ({ mostFury }: Rulings, { badges }: Pick<Trainer, 'badges'>): number =>
  Math.min(mostFury, badges.length + 1);
