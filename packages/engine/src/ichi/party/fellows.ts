// What the members of a party are to each other: help with a check, and gear that one carries for all.
import type { Campaign } from '../campaign.ts';
import type { Bonus, Checker } from '../check.ts';
import { entryOf, type Tag } from '../content/almanac.ts';
import type { ExpeditionView } from '../expedition/expedition.ts';
import type { Inventory } from '../inventory.ts';
import type { ItemId } from '../items.ts';
import type { PublicView } from '../view-types.ts';
import { afoot, type Party } from './party.ts';

const GEAR: ItemId[] = ['tent', 'rope', 'flashlight'];

/** It is the same for every member, so that it can be part of the expedition that they share. */
export interface Fellows {
  seats: string[];
  /** The Knack of each member who is on their feet. */
  knacks: Tag[];
  gear: ItemId[];
  carrying: boolean;
}

export const gearIn = (pack: Inventory): ItemId[] => GEAR.filter((item) => item in pack);

export function fellowsOf({ trainers, almanac }: Campaign, party: Party): Fellows {
  const standing = afoot(party);
  return {
    seats: [...party.members],
    knacks: standing.map((seat) => entryOf(almanac.knacks, entryOf(trainers, seat).knack).tag),
    gear: GEAR.filter((item) => party.members.some((seat) => item in entryOf(trainers, seat).pack)),
    carrying: standing.length < party.members.length,
  };
}

/** Whether a trainer has the use of a piece of gear, their own or a friend's. */
export const hasGear = ({ pack }: Pick<Checker, 'pack'>, { fellows }: ExpeditionView, item: ItemId): boolean =>
  item in pack || fellows?.gear.includes(item) === true;

export function partyBonuses(
  { almanac, rulings }: Pick<PublicView, 'almanac' | 'rulings'>,
  { knack }: Checker,
  { fellows }: ExpeditionView,
  tag: Tag,
): Bonus[] {
  if (!fellows) return [];
  const own = entryOf(almanac.knacks, knack).tag === tag ? 1 : 0;
  const gifted = fellows.knacks.filter((each) => each === tag).length > own;
  const bonuses: Bonus[] = [];
  if (fellows.knacks.length > 1)
    bonuses.push({ why: 'party', amount: rulings.partyHelp + (gifted ? rulings.partyKnack : 0) });
  if (fellows.carrying) bonuses.push({ why: 'carrying', amount: -rulings.carryingPenalty });
  return bonuses;
}
