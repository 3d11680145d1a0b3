import { expect, test } from 'vitest';
import { ITEM_IDS } from '../items.ts';
import { frontier, MILLBROOK } from '../testing/frontier.ts';

const buy = (thing, count = 1) => ({ type: 'buy', thing, count }) as const;
const sell = (thing, count = 1) => ({ type: 'sell', thing, count }) as const;

const PRINTED = {
  50: 'kebble matches friendshipBracelet',
  100: 'aloe antitoxin airHorn weedkiller legablock',
  200: `yummyJuice rope flashlight superblock syrumA syrumS syrumF syrumH hardCandy jalapeno fluorescentBulb fourClove
    holyWater lidenJar sparklingGem titaniumCube pinwheel headband mercurialSpoon blackTalisman serpentSkull ceramicRing fang`,
  300: 'repel runningShoes tent megablock fatigueblock puzzleblock prestigeblock',
  400: 'gruffleMilk',
  500: 'syrumX',
};
const PRICES = Object.entries(PRINTED).flatMap(([price, ids]) => ids.split(/\s+/).map((id) => [id, Number(price)]));

test('there are 40 items', () => {
  expect([PRICES.length, PRICES.map(([id]) => id).sort()]).toEqual([40, ITEM_IDS.toSorted()]);
});

test.each(PRICES)('%s costs %ic, and sells back for half', (item, price) => {
  const table = frontier({ ann: { place: MILLBROOK } });
  expect(table.play('ann', buy(item)).trainer().money).toBe(1000 - price);
  expect(table.play('ann', sell(item)).trainer().money).toBe(1000 - price / 2);
  expect(table.trainer().pack).toEqual({});
});

test('a box of Matches has 6 uses, and an opened one cannot be sold', () => {
  expect(frontier({ ann: {} }).play('ann', buy('matches')).trainer().pack).toEqual({ matches: 6 });
  expect(frontier({ ann: { pack: { matches: 5 } } }).refusal('ann', sell('matches'))).toBe('notNow');
});

test('a manual costs 500c, in a gym town that stocks it', () => {
  expect(frontier({ ann: {} }).play('ann', buy('manual:ember')).trainer().money).toBe(500);
  expect(frontier({ ann: { place: MILLBROOK } }).refusal('ann', buy('manual:ember'))).toBe('notNow');
});

test('nothing is bought on credit', () => {
  const table = frontier({ ann: { money: 299 } });
  expect([buy('tent'), buy('aloe', 2), buy('aloe', 3)].map((command) => table.refusal('ann', command))).toEqual([
    'needsMoney',
    null,
    'outOfRange',
  ]);
});

test('the pack has 10 slots, and Kebble stacks three to a slot', () => {
  const table = frontier({ ann: { pack: { aloe: 9, kebble: 1 } } });
  expect([buy('rope'), buy('kebble', 2), buy('kebble', 3)].map((command) => table.refusal('ann', command))).toEqual([
    'packFull',
    null,
    'outOfRange',
  ]);
});

test('selling takes from the pack and then from storage, and nobody buys a designed item', () => {
  const table = frontier({ ann: { pack: { rope: 1, 'curio:lamp': 1 }, stored: { rope: 2 } } }).play(
    'ann',
    sell('rope', 2),
  );
  expect([table.trainer().pack, table.trainer().stored]).toEqual([{ 'curio:lamp': 1 }, { rope: 1 }]);
  expect(table.refusal('ann', sell('curio:lamp'))).toBe('notNow');
});

test('there is no shop on the trail', () => {
  const table = frontier({ ann: {} }).loose().play('ann', { type: 'travel', route: 'lane' });
  expect(table.refusal('ann', buy('kebble'))).toBe('notNow');
});
