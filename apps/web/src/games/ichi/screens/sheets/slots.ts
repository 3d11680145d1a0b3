import { countOf, type Inventory, ITEMS, isItem, type Thing, thingsIn } from '@monster-trainer/engine/ichi';

export interface Slot {
  thing: Thing;
  count: number;
}

/** The filled slots of a pack: full stacks first, and then what is left over. */
export function slotsOf(pack: Inventory): Slot[] {
  return thingsIn(pack).flatMap((thing) => {
    const stack = isItem(thing) ? (ITEMS[thing].stack ?? 1) : 1;
    const held = countOf(pack, thing);
    return Array.from({ length: Math.ceil(held / stack) }, (_, slot) => ({
      thing,
      count: Math.min(stack, held - slot * stack),
    }));
  });
}
