// What things in a campaign are called, by the pages and by the server's posts to a group's chat alike.
import { named, type SeatId } from '@monster-trainer/engine/core';
import {
  type Almanac,
  type Faction,
  kindOfSite,
  type Place,
  type PublicView,
  type Site,
  type SpeciesId,
  siteName,
  type Work,
  type WorkKind,
} from '@monster-trainer/engine/ichi';

export const speciesName = (almanac: Almanac, id: SpeciesId): string => almanac.species[id]?.name ?? 'legamon';

export const placeName = ({ region }: Pick<PublicView, 'region'>, place: Place): string =>
  named(region.settlements[place]?.name ?? region.ruins[place]?.name ?? 'open country');

export const roundName = (left: number): string =>
  ({ 2: 'final', 4: 'semi-final', 8: 'quarter-final' })[left] ?? `round of ${left}`;

export const wordSite = ({ region }: Pick<PublicView, 'region'>, site: Site): string => named(siteName(region, site));

/** "on Mill Lane", or "at Dustwell". */
export const atSite = (open: Pick<PublicView, 'region'>, site: Site): string =>
  `${kindOfSite(open.region, site) === 'route' ? 'on' : 'at'} ${wordSite(open, site)}`;

export const sideName = ({ story }: Pick<PublicView, 'story'>, side: Faction): string =>
  side === 'truth' ? 'the truth' : (story.feud?.magnates[side].surname ?? `the ${side}`);

export const WORK_NAMES: Record<WorkKind, string> = {
  waystation: 'Waystation',
  bridge: 'Bridge',
  dig: 'Dig',
  clinic: 'Field Clinic',
  school: 'School',
  railway: 'Railway',
};

/** "Ann’s Bridge". The two most generous are in its name, and the rest on its plaque. */
export function workName(
  { players }: { players: Record<SeatId, { name: string }> },
  { kind, givers }: Pick<Work, 'kind' | 'givers'>,
): string {
  const names = givers
    .slice(0, givers.length > 2 ? 1 : 2)
    .map(({ seat, name }) => named(name || ((seat && players[seat]?.name) ?? 'Somebody')));
  return `${names.join(' and ')}${givers.length > 2 ? ' & Co.' : ''}’s ${WORK_NAMES[kind]}`;
}
