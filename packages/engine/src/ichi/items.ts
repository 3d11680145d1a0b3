// The 40 printed items, and the other things that a pack can hold.
import type { MoveId, Tag, Type } from './content/almanac.ts';

export interface Item {
  name: string;
  price: number;
  shelf: 'healing' | 'survival' | 'block' | 'syrum' | 'gift' | 'held';
  /** How many share a slot: 1, if left out. */
  stack?: number;
  /** How many the price buys: 1, if left out. Matches are counted by the match. */
  bundle?: number;
  /** The checks for which it is the fitting item: by being at hand, and by being used up. */
  tags?: Tag[];
  spentOn?: Tag[];
  /** The type whose damage it raises when held. */
  boosts?: Type;
}

const held = (name: string, boosts: Type, tag: Tag): Item => ({ name, price: 200, shelf: 'held', boosts, tags: [tag] });
const block = (name: string, price: number): Item => ({ name, price, shelf: 'block', stack: 3 });

const TABLE = {
  gruffleMilk: { name: 'Gruffle Milk', price: 400, shelf: 'healing', spentOn: ['heal'] },
  yummyJuice: { name: 'Yummy Juice', price: 200, shelf: 'healing', spentOn: ['charm'] },
  aloe: { name: 'Aloe', price: 100, shelf: 'healing', spentOn: ['heal'] },
  antitoxin: { name: 'Antitoxin', price: 100, shelf: 'healing', spentOn: ['heal'] },
  airHorn: { name: 'Air Horn', price: 100, shelf: 'healing', tags: ['track'] },
  weedkiller: { name: 'Weedkiller', price: 100, shelf: 'healing', spentOn: ['dig'] },
  repel: { name: 'Repel', price: 300, shelf: 'healing', spentOn: ['sneak'] },
  kebble: { name: 'Kebble', price: 50, shelf: 'survival', stack: 3, spentOn: ['track', 'charm', 'run'] },
  rope: { name: 'Rope', price: 200, shelf: 'survival', tags: ['climb', 'swim', 'mend'] },
  flashlight: { name: 'Flashlight', price: 200, shelf: 'survival', tags: ['lore', 'dig'] },
  matches: { name: 'Matches', price: 50, shelf: 'survival', stack: 6, bundle: 6, spentOn: ['camp', 'lore'] },
  runningShoes: { name: 'Running Shoes', price: 300, shelf: 'survival', tags: ['sneak'] },
  tent: { name: 'Tent', price: 300, shelf: 'survival', tags: ['camp'] },
  legablock: block('Legablock', 100),
  superblock: block('Superblock', 200),
  megablock: block('Megablock', 300),
  fatigueblock: block('Fatigueblock', 300),
  puzzleblock: block('Puzzleblock', 300),
  prestigeblock: block('Prestigeblock', 300),
  syrumA: { name: 'Syrum A', price: 200, shelf: 'syrum' },
  syrumS: { name: 'Syrum S', price: 200, shelf: 'syrum' },
  syrumF: { name: 'Syrum F', price: 200, shelf: 'syrum' },
  syrumH: { name: 'Syrum H', price: 200, shelf: 'syrum' },
  syrumX: { name: 'Syrum X', price: 500, shelf: 'syrum' },
  friendshipBracelet: { name: 'Friendship Bracelet', price: 50, shelf: 'gift' },
  hardCandy: { name: 'Hard Candy', price: 200, shelf: 'gift', spentOn: ['charm'] },
  jalapeno: held('Jalapeno', 'fire', 'camp'),
  fluorescentBulb: held('Fluorescent Bulb', 'light', 'track'),
  fourClove: held('Four Clove', 'grass', 'forage'),
  holyWater: held('Holy Water', 'water', 'heal'),
  lidenJar: held('Liden Jar', 'electric', 'mend'),
  sparklingGem: held('Sparkling Gem', 'ground', 'charm'),
  titaniumCube: held('Titanium Cube', 'metal', 'dig'),
  pinwheel: held('Pinwheel', 'wind', 'run'),
  headband: held('Headband', 'combat', 'climb'),
  mercurialSpoon: held('Mercurial Spoon', 'mind', 'lore'),
  blackTalisman: held('Black Talisman', 'dark', 'sneak'),
  serpentSkull: held('Serpent Skull', 'dragon', 'swim'),
  ceramicRing: held('Ceramic Ring', 'normal', 'heal'),
  fang: held('Fang', 'toxin', 'forage'),
} satisfies Record<string, Item>;

export type ItemId = keyof typeof TABLE;
export const ITEMS: Record<ItemId, Item> = TABLE;
export const ITEM_IDS = Object.keys(TABLE) as ItemId[];

/** Anything that takes a slot: a printed item, a Training Manual, or a designed item. */
export type Thing = ItemId | `manual:${MoveId}` | `curio:${string}`;

/** What a scene can give or call for. */
export type Ware = ItemId | `curio:${string}`;

/** What a created item is taken to be worth where its price is not to hand. */
const CURIO_WORTH = 200;

/** A created item's name comes with it. */
export const wareName = ({ item, name = 'Curio' }: { item: Ware; name?: string }): string =>
  isItem(item) ? ITEMS[item].name : name;
export const wareWorth = (item: Ware): number => (isItem(item) ? ITEMS[item].price : CURIO_WORTH);

export const isItem = (thing: string): thing is ItemId => Object.hasOwn(ITEMS, thing);
export const manualMove = (thing: Thing): MoveId | null => /^manual:(.+)/.exec(thing)?.[1] ?? null;
export const curioId = (thing: Thing): string | null => /^curio:(.+)/.exec(thing)?.[1] ?? null;
