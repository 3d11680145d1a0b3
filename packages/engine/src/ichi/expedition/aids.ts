// Help with a check that costs or risks something, and so is the player's to ask for.
import type { Trainer } from '../campaign.ts';
import { type Bonus, type Check, targetOf } from '../check.ts';
import type { Need } from '../content/lore.ts';
import { countOf } from '../inventory.ts';
import { ITEMS, type ItemId } from '../items.ts';
import { leadOf, maxHp } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';
import { suppliesFor } from './gear.ts';

export interface Aids {
  /** The lead, which lacks the skill. If it pitches in and the check fails, it loses `hp`. */
  lead: { id: string; name: string; hp: number } | null;
  /** For want of a tool. It is used up either way. */
  supply: ItemId | null;
}

export interface Asked {
  lead: boolean;
  supply: boolean;
}

export const NO_AIDS: Aids = { lead: null, supply: null };

export function aidedCheck(check: Check, { lead, supply }: Aids, asked: Asked): Check {
  const helper = asked.lead ? lead : null;
  const bonuses: Bonus[] = [...check.bonuses];
  if (helper) bonuses.push({ why: 'legamon', amount: 1, name: helper.name });
  if (asked.supply && supply) bonuses.push({ why: 'item', amount: 1, name: ITEMS[supply].name });
  return { ...check, bonuses, target: targetOf(bonuses), helper: helper?.id ?? check.helper };
}

/** Each fills a printed +1 that is still empty. A lead too hurt to take the fall cannot pitch in. */
export function aidsFor(
  { fallShare }: Rulings,
  { team, pack }: Pick<Trainer, 'team' | 'pack'>,
  check: Check,
  needs?: Need,
): Aids {
  const lacks = (why: Bonus['why']) => !check.bonuses.some((bonus) => bonus.why === why);
  const { id, name, ...lead } = leadOf(team);
  const hp = Math.floor(maxHp(lead) * fallShare);
  const spare = (item: ItemId) => countOf(pack, item) > (needs?.is === 'item' && needs.item === item ? 1 : 0);
  const aids = {
    lead: lacks('legamon') && lead.hp > hp ? { id, name, hp } : null,
    supply: (lacks('item') && suppliesFor(check.tag).find(spare)) || null,
  };
  return aidedCheck(check, aids, { lead: true, supply: true }).target > check.target ? aids : NO_AIDS;
}
