// What the members of a party hear of each other on the trail. Whatever one of them learns stays their own.
import type { SeatId } from '../../core/ruleset.ts';
import { type Event, rollsIn } from '../events.ts';

const SHARED = new Set<Event['type']>([
  'descended',
  'met',
  'sighted',
  'passedBy',
  'turnedBack',
  'hornBlown',
  'repelUsed',
  'weedsKilled',
  'delayed',
  'shortcut',
  'approached',
  'befell',
  'gainedOn',
  'epilogue',
  'rescueTold',
  'camped',
  'landmark',
  'injured',
  'joinedTeam',
  'gotUp',
  'partyLeft',
  'partyChose',
  'partyWentOn',
  'fell',
  'backAfoot',
  'carriedHome',
  'foodShared',
]);

/** A party rolls from one stream, which each member is given to verify, so all of them must be shown every roll. */
export const isOfTheTale = (event: Event): boolean =>
  'battle' in event || SHARED.has(event.type) || rollsIn(event).length > 0;

/** The party that an event befell, or nobody. */
export const companyIn = (event: Event): SeatId[] => (event as { sharedBy?: SeatId[] }).sharedBy ?? [];
