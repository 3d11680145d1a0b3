// The pack and its slots. Storage is the same kind of thing, with no limit.
import { ITEMS, isItem, type Thing } from './items.ts';

/** How many of each thing. A thing that has run out has no entry. */
export type Inventory = Partial<Record<Thing, number>>;

export const PACK_SLOTS = 10;

const stackOf = (thing: Thing): number => (isItem(thing) ? (ITEMS[thing].stack ?? 1) : 1);

export const countOf = (inventory: Inventory, thing: Thing): number => inventory[thing] ?? 0;
export const thingsIn = (inventory: Inventory): Thing[] => Object.keys(inventory) as Thing[];

export const slotsUsed = (pack: Inventory): number =>
  thingsIn(pack).reduce((slots, thing) => slots + Math.ceil(countOf(pack, thing) / stackOf(thing)), 0);

/** How many more of a thing the pack has room for. */
export function roomFor(pack: Inventory, thing: Thing, used = slotsUsed(pack)): number {
  const stack = stackOf(thing);
  return (PACK_SLOTS - used) * stack + ((stack - (countOf(pack, thing) % stack)) % stack);
}

/** Adds to an inventory, or takes from it if `count` is negative. */
export function stock(inventory: Inventory, thing: Thing, count: number): void {
  const left = countOf(inventory, thing) + count;
  if (left > 0) inventory[thing] = left;
  else delete inventory[thing];
}
