// The printed +1 for a fitting item. A tool gives it just by being carried or held, and a supply by being used up.
import type { Trainer } from '../campaign.ts';
import type { Almanac, Tag } from '../content/almanac.ts';
import { thingsIn } from '../inventory.ts';
import { curioId, ITEM_IDS, ITEMS, type ItemId, isItem, type Thing } from '../items.ts';

const fitting = (use: 'tags' | 'spentOn', tag: Tag): ItemId[] =>
  ITEM_IDS.filter((item) => ITEMS[item][use]?.includes(tag)).sort((a, b) => ITEMS[a].price - ITEMS[b].price);

/** Cheapest first, as are `suppliesFor`. */
export const toolsFor = (tag: Tag): ItemId[] => fitting('tags', tag);
export const suppliesFor = (tag: Tag): ItemId[] => fitting('spentOn', tag);

function nameIfTool(almanac: Almanac, thing: Thing, tag: Tag): string | null {
  if (isItem(thing)) return ITEMS[thing].tags?.includes(tag) ? ITEMS[thing].name : null;
  const id = curioId(thing);
  const curio = id === null ? undefined : almanac.curios[id];
  return curio?.tag === tag ? curio.name : null;
}

/** The name of a tool for this check that is in the pack, or that a legamon holds. */
export function toolAtHand(almanac: Almanac, { pack, team }: Pick<Trainer, 'pack' | 'team'>, tag: Tag): string | null {
  for (const thing of [...thingsIn(pack), ...team.map(({ held }) => held)]) {
    const name = thing && nameIfTool(almanac, thing, tag);
    if (name) return name;
  }
  return null;
}
