// Storage, which every settlement shares.
import type { Trainer } from '../campaign.ts';
import type { Choice } from '../commands.ts';
import { countOf, roomFor, stock, thingsIn } from '../inventory.ts';
import type { Thing } from '../items.ts';
import type { Rule } from '../move.ts';
import { inTown } from '../view-types.ts';

type Owner = Pick<Trainer, 'pack' | 'stored'>;

/** In a settlement, what is stored is as much to hand as what is packed. */
export const owned = ({ pack, stored }: Owner, thing: Thing): number => countOf(pack, thing) + countOf(stored, thing);

/** Takes from the pack first. */
export function handOver({ pack, stored }: Owner, thing: Thing, count: number): void {
  const packed = Math.min(count, countOf(pack, thing));
  stock(pack, thing, -packed);
  stock(stored, thing, packed - count);
}

export const upTo = <const Type>(
  type: Type,
  thing: Thing,
  max: number,
): Choice<{ type: Type; thing: Thing; count: number }> => ({
  command: { type, thing, count: 1 },
  ranges: { count: { kind: 'integer', min: 1, max } },
  free: true,
});

export const store: Rule<'store'> = {
  offer(playerView) {
    const { pack } = playerView.trainer;
    return inTown(playerView) ? thingsIn(pack).map((thing) => upTo('store', thing, countOf(pack, thing))) : [];
  },
  resolve(move, seat, { thing, count }) {
    const { pack, stored } = move.trainer(seat);
    stock(pack, thing, -count);
    stock(stored, thing, count);
  },
};

export const fetch: Rule<'fetch'> = {
  offer(playerView) {
    if (!inTown(playerView)) return [];
    const { pack, stored } = playerView.trainer;
    return thingsIn(stored).map((thing) => {
      const most = Math.min(countOf(stored, thing), roomFor(pack, thing));
      return most > 0 ? upTo('fetch', thing, most) : { ...upTo('fetch', thing, 1), shut: { code: 'packFull' } };
    });
  },
  resolve(move, seat, { thing, count }) {
    const { pack, stored } = move.trainer(seat);
    stock(stored, thing, -count);
    stock(pack, thing, count);
  },
};
