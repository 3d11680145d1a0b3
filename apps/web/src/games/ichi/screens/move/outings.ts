// Naming an expedition before it begins, and finding it on the map.
import type { Call, Place, PlayerView, SetOutCommand, Span } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { placeName, routeName, speciesName } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';

export const callOf = ({ open, own }: Pick<CampaignContext, 'open' | 'own'>, id: string): Call | undefined =>
  open.calls[id] ?? own?.calls[id];

export function farEnd({ open, trainer }: Pick<CampaignContext, 'open' | 'trainer'>, id: string): Place {
  const { from = 0, to = 0 } = open.region.routes[id] ?? {};
  return to === trainer?.place ? from : to;
}

export const wordSpan = ({ least, most }: Span, unit: string): string =>
  `${least === most ? most : `${least} to ${most}`} ${unit}${most === 1 && least === 1 ? '' : 's'}`;

export function wordOuting(outing: SetOutCommand, campaign: CampaignContext): string {
  const { open } = campaign;
  switch (outing.type) {
    case 'travel':
      return `Travel to ${placeName(open, farEnd(campaign, outing.route))}`;
    case 'visitRuin':
      return `Explore ${placeName(open, outing.ruin)}`;
    case 'track':
      return `Track ${speciesName(open.almanac, outing.species)} on ${routeName(open, outing.route)}`;
    case 'rescue': {
      const beacon = open.beacons[outing.beacon];
      return `Rescue ${named(beacon?.seat ? nameOf(campaign, beacon.seat) : (beacon?.name ?? 'somebody'))}`;
    }
    case 'answerCall': {
      const call = callOf(campaign, outing.call);
      if (call?.kind === 'threat') return `Settle the wild ${speciesName(open.almanac, call.species)}`;
      return call?.kind === 'homesteader' ? `Help: ${named(call.title)}` : 'Answer a call';
    }
  }
}

export interface Marks {
  routes: string[];
  places: Place[];
}

export function marksOf(outing: SetOutCommand, playerView: Pick<PlayerView, 'open' | 'own' | 'trainer'>): Marks {
  const at = (place: Place | undefined): Marks => ({ routes: [], places: place === undefined ? [] : [place] });
  switch (outing.type) {
    case 'travel':
      return { routes: [outing.route], places: [farEnd(playerView, outing.route)] };
    case 'track':
      return { routes: [outing.route], places: [] };
    case 'visitRuin':
      return at(outing.ruin);
    case 'rescue':
      return at(playerView.open.beacons[outing.beacon]?.place);
    case 'answerCall':
      return at(callOf(playerView, outing.call)?.place);
  }
}
