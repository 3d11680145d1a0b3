// What to buy before a major action. Nothing that is ever bought here is ever put away, so shopping always ends.
import {
  type Command,
  countOf,
  entryOf,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  manualMove,
  PACK_SLOTS,
  type PlayerView,
  planFor,
  slotsUsed,
  type Thing,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import type { Major } from './major.ts';

type Wish = [item: ItemId, count: number];

const STAPLES: Thing[] = ['tent', 'kebble', 'matches', 'flashlight', 'rope', 'superblock', 'yummyJuice', 'gruffleMilk'];
const TEAM_WANTED = 6;
/** What is left in the purse after each kind of luxury. */
const RESERVE = { block: 0, held: 300, juice: 400, milk: 1500 };

function provisions(playerView: PlayerView, major: Major): Wish[] {
  if (major.type === 'challengeGym') return [];
  const { nights, shelter, fire, light, rope } = planFor(playerView, major);
  const wishes: (Wish | false)[] = [
    ['kebble', nights.most],
    shelter === null && ['tent', 1],
    light === false && ['flashlight', 1],
    rope === false && ['rope', 1],
    fire === null && nights.most > 0 && ['matches', 1],
  ];
  return wishes.filter((wish) => wish !== false);
}

function luxuries({ open, trainer }: PlayerView, major: Major): Wish[] {
  const { team, money } = trainer;
  const affords = (item: ItemId, reserve: number) => money - ITEMS[item].price >= reserve;
  const bare = team.find(({ held }) => held === null);
  const type = bare && entryOf(open.almanac.species, bare.species).types[0];
  const held = ITEM_IDS.find((id) => type && ITEMS[id].boosts === type);
  const wild = major.type !== 'challengeGym';
  const wishes: (Wish | false)[] = [
    wild && team.length < TEAM_WANTED && affords('superblock', RESERVE.block) && ['superblock', 2],
    !!held && affords(held, RESERVE.held) && [held, 1],
    affords('gruffleMilk', RESERVE.milk) && ['gruffleMilk', 2],
    money < RESERVE.milk && affords('yummyJuice', RESERVE.juice) && ['yummyJuice', 1],
  ];
  return wishes.filter((wish) => wish !== false);
}

/** A reckless trainer buys no food, shelter, fire, light or rope. */
export function nextErrand(playerView: PlayerView, major: Major, reckless: boolean): Command | null {
  const { pack, stored, money } = playerView.trainer;
  const clutter = thingsIn(pack).find((thing) => !STAPLES.includes(thing) && !manualMove(thing) && !isHeldItem(thing));
  for (const [thing, wanted] of [...(reckless ? [] : provisions(playerView, major)), ...luxuries(playerView, major)]) {
    const short = wanted - countOf(pack, thing);
    if (short <= 0) continue;
    const count = Math.min(short, Math.floor(money / ITEMS[thing].price));
    const purchase = firstAllowed(playerView, [
      { type: 'fetch', thing, count: Math.min(short, countOf(stored, thing)) },
      { type: 'buy', thing, count },
      { type: 'buy', thing, count: 1 },
      count > 0 &&
        slotsUsed(pack) === PACK_SLOTS &&
        clutter && { type: 'store', thing: clutter, count: countOf(pack, clutter) },
    ]);
    if (purchase) return purchase;
  }
  return null;
}

const isHeldItem = (thing: Thing): boolean => ITEM_IDS.some((id) => id === thing && ITEMS[id].shelf === 'held');
