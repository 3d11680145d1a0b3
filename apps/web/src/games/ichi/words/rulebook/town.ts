// The chapters on money, and what it buys.
import { ITEM_IDS, ITEMS, type Item, type ItemId, type Rulings } from '@monster-trainer/engine/ichi';
import { printed, ruling } from '../../../../ui/book/rulebook-parts.ts';
import { listOf } from '../../../../ui/text.ts';
import { itemUse, wordMoney } from '../terms.ts';

export const town = (r: Rulings) => ({
  title: 'Money and town',
  rules: [
    printed(
      'A won battle pays 200c for each level of each legamon defeated, or half the money of another player. Charting a route pays 200c, and a badge 500c. There are also jobs, and grateful homesteaders.',
      'Income',
    ),
    ruling('Trainers, bandits, gyms and IPRIC pay. Wild legamon carry no purse.'),
    ruling(
      `Every shop has all ${ITEM_IDS.length} items, and buys back at half price. A gym town also sells ${r.manualsInGymTown} Training Manuals, at ${wordMoney(r.manualPrice)} each. What you store or board can be collected in any settlement.`,
      'Shops',
    ),
    ruling(
      'Trainers in one settlement may give or trade the money, items and legamon that they own. A legamon that changes hands starts again at Bond 1. An offer lapses as the month closes.',
      'Trades',
    ),
    ruling(
      `Two trainers in one settlement may agree to battle, once a month for each pair. Only your first such battle in a month gives XP, and a forfeit costs the same as a loss. Either may hand their side to a bot, and a bot takes over from one who thinks for ${r.duelTurnSeconds} seconds.`,
      'Battles between players',
    ),
  ],
});

/** Where what the shop says of an item holds a ruling, this is the printed rule alone. */
const AS_PRINTED: Partial<Record<ItemId, string>> = {
  airHorn: 'Cures Sleep, or forces an encounter roll.',
  weedkiller: 'Cures Drain, or kills a plant.',
  repel: '+2 to run away, while it is active.',
  runningShoes: 'Advantage on running away.',
  tent: 'Shelter in most weather.',
};

const shelved = (wanted: (item: Item) => boolean): ItemId[] => ITEM_IDS.filter((id) => wanted(ITEMS[id]));

export const items = () => ({
  title: 'Items',
  rules: [
    ...shelved(({ boosts }) => !boosts).map((id) =>
      printed(`${wordMoney(ITEMS[id].price)}. ${AS_PRINTED[id] ?? itemUse(id)}`, ITEMS[id].name),
    ),
    printed(
      `Each adds 2 to damage of one type: ${listOf(shelved(({ boosts }) => !!boosts).map((id) => `${ITEMS[id].name} (${ITEMS[id].boosts}, ${wordMoney(ITEMS[id].price)})`))}.`,
      'Held items',
    ),
    ruling(
      'A legamon holds one item. An Air Horn calls up a wild legamon, once a day, in the morning or at camp, and is used up. Weedkiller clears an obstacle that is a plant. Repel lasts one expedition. Running Shoes roll twice and keep the better. A Friendship Bracelet is worn for all to see, and does nothing else.',
    ),
    ruling(
      'Syrums never fill a pool past its size, and one cannot be taken again while it works. Syrum X wears off as the battle ends, if it has not already.',
    ),
  ],
});
