// The numbers of the trail, ruins, camp and rescue.
import type { Season, Weather } from '../calendar.ts';
import type { Tag } from '../content/almanac.ts';
import type { EncounterKind } from '../content/lore.ts';
import type { ItemId } from '../items.ts';

/** What a day may bring. `hazard` is one of the route's or ruin's own obstacles and traps. */
export type Happening = EncounterKind | 'quiet' | 'wild' | 'hazard' | 'character';

/** Faces of one die, counted off in the order written. */
export type Weights<Row extends string> = Partial<Record<Row, number>>;

const weather: Record<Season, Weights<Weather>> = {
  thaw: { clear: 8, wind: 4, rain: 6, storm: 2 },
  scorch: { clear: 9, wind: 3, heat: 7, storm: 1 },
  frost: { clear: 6, wind: 4, snow: 7, storm: 3 },
};

/** What the day's weather adds to checks on the trail. */
const weatherChecks: Partial<Record<Weather, Partial<Record<Tag, number>>>> = {
  wind: { sneak: 1, climb: -1 },
  rain: { forage: 1, camp: -1 },
  heat: { swim: 1, forage: -1 },
  snow: { track: 1, camp: -1 },
  storm: { sneak: 1, swim: -1 },
};

const happenings: Record<'trail' | 'ruin' | 'dark' | 'ascent', Weights<Happening>> = {
  trail: {
    quiet: 8,
    wild: 32,
    hazard: 16,
    obstacle: 9,
    trap: 4,
    homesteader: 7,
    trainer: 8,
    bandits: 4,
    remnant: 3,
    character: 9,
  },
  ruin: { quiet: 5, wild: 20, hazard: 25, obstacle: 10, trap: 12, bandits: 3, remnant: 25 },
  dark: { quiet: 5, wild: 25, hazard: 30, obstacle: 10, trap: 22, bandits: 3, remnant: 5 },
  ascent: { quiet: 30, wild: 30, hazard: 25, obstacle: 5, trap: 10 },
};

const gifts: ItemId[] = ['yummyJuice', 'superblock', 'hardCandy', 'rope', 'antitoxin', 'friendshipBracelet'];

export const ROUTE_DAYS = { least: 2, most: 6 };

export const EXPEDITION_RULINGS = {
  weather,
  weatherChecks,
  happenings,
  /** One wild legamon in this many. */
  angryOneIn: 3,
  rareOneIn: 12,
  /** A wild legamon's level is 1 + remoteness, these, and one entry of `wildSpread`. */
  wildLevelsAYear: 1,
  depthsALevel: 2,
  wildSpread: [-1, 0, 0],
  /** The most legamon that they field, and never more than the trainer carries. `levels` is over the wild's. */
  opposition: { trainer: { most: 3, levels: 0 }, bandits: { most: 2, levels: 0 } },
  /** What bandits take of a beaten trainer's money. */
  banditsShare: 0.5,
  researchBonus: 1,
  darkPenalty: 1,
  /** The days that one expedition can lose, so that it ends whatever the dice. */
  mostDelays: 3,
  /** A trainer meets no encounter twice in this many months, but for a place's own hazards. */
  freshMonths: 18,
  drillPrice: 100,
  /** The share of its maximum hp that a lead loses when it pitches in, and the check fails. */
  fallShare: 0.5,
  /** In 6, each day, while a design is waiting to appear. */
  designChance: 3,
  /** How many times as likely a character is to turn up while they have more of their story to tell. */
  storyWeight: 4,
  /** In 6: a homesteader's thanks are one of `gifts`, and otherwise 1d6 × `thanksMoney`. */
  giftChance: 2,
  gifts,
  thanksMoney: 50,
  /** The days that a trail stays warm, and the checks to pass in them. */
  trackingDays: 4,
  trackingChecks: { common: 1, rare: 2, parted: 1 },
  /** The days to a beacon. Each passed search saves one. */
  rescueDays: 3,
  /** The days at a homestead, and the price of hiring help with a call that has only one skill to go on. */
  pleaTries: 2,
  hiredHelp: 400,
  threatLevels: 2,
  mostFury: 4,
  /** The share of its hp that a threat loses each time that it is worn down. */
  wearShare: 0.25,
  /** In 6, each month: somebody other than a player sends a beacon. */
  beaconChance: 1,
  /** In 6. */
  rangerChance: 4,
};
