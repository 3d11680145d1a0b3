// The shop: all 40 items in every settlement, Training Manuals in gym towns, and buying back at half price.
import type { Place } from '../campaign.ts';
import type { Choice, CommandOf } from '../commands.ts';
import { entryOf } from '../content/almanac.ts';
import { roomFor, slotsUsed, stock, thingsIn } from '../inventory.ts';
import { curioId, ITEM_IDS, ITEMS, isItem, type Thing } from '../items.ts';
import type { Rule } from '../move.ts';
import { inTown, type PublicView } from '../view-types.ts';
import { handOver, owned, upTo } from './storage.ts';

export const bundleOf = (thing: Thing): number => (isItem(thing) ? (ITEMS[thing].bundle ?? 1) : 1);

type Prices = Pick<PublicView, 'rulings' | 'almanac'>;

/** Of one bundle. A designed item has no price, and a created one may have none. */
export function priceOf({ rulings, almanac }: Prices, thing: Thing): number {
  if (isItem(thing)) return ITEMS[thing].price;
  const curio = curioId(thing);
  return curio === null ? rulings.manualPrice : (almanac.curios[curio]?.price ?? 0);
}

export const buyBackOf = (prices: Prices, thing: Thing): number => Math.floor(priceOf(prices, thing) / 2);

export const waresAt = ({ region, almanac }: Pick<PublicView, 'region' | 'almanac'>, place: Place): Thing[] => [
  ...ITEM_IDS,
  ...entryOf(region.settlements, place).manuals.map((move): Thing => `manual:${move}`),
  ...Object.entries(almanac.curios).flatMap(([id, { sold }]): Thing[] => (sold ? [`curio:${id}`] : [])),
];

export const buy: Rule<'buy'> = {
  offer(playerView) {
    if (!inTown(playerView)) return [];
    const { open, trainer } = playerView;
    const used = slotsUsed(trainer.pack);
    return waresAt(open, trainer.place).map((thing): Choice<CommandOf<'buy'>> => {
      const price = priceOf(open, thing);
      const room = Math.floor(roomFor(trainer.pack, thing, used) / bundleOf(thing));
      const choice = upTo('buy', thing, Math.max(1, Math.min(room, Math.floor(trainer.money / price))));
      if (price > trainer.money) choice.shut = { code: 'needsMoney', money: price };
      else if (room < 1) choice.shut = { code: 'packFull' };
      return choice;
    });
  },
  resolve(move, seat, { thing, count }) {
    const trainer = move.trainer(seat);
    const money = count * priceOf(move.before, thing);
    trainer.money -= money;
    stock(trainer.pack, thing, count * bundleOf(thing));
    move.tell([seat], { type: 'bought', seat, thing, count, money });
  },
};

export const sell: Rule<'sell'> = {
  offer(playerView) {
    if (!inTown(playerView)) return [];
    const { open, trainer } = playerView;
    return thingsIn({ ...trainer.pack, ...trainer.stored }).flatMap((thing) => {
      const bundles = Math.floor(owned(trainer, thing) / bundleOf(thing));
      return bundles > 0 && priceOf(open, thing) > 0 ? [upTo('sell', thing, bundles)] : [];
    });
  },
  resolve(move, seat, { thing, count }) {
    const trainer = move.trainer(seat);
    const money = count * buyBackOf(move.before, thing);
    trainer.money += money;
    handOver(trainer, thing, count * bundleOf(thing));
    move.tell([seat], { type: 'sold', seat, thing, count, money });
  },
};
