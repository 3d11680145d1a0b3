// The story as everyone sees it: the magnates' feud, and all that has changed the map. `script.ts` has what is hidden.
import type { SeatId } from '../../core/ruleset.ts';
import type { Place } from '../campaign.ts';
import type { Passage } from '../content/lore.ts';
import type { Work, WorkKind } from '../works/works.ts';
import type { Site } from './sites.ts';

export const MAGNATE_SIDES = ['baron', 'tycoon'] as const;
export type MagnateSide = (typeof MAGNATE_SIDES)[number];

/** The third is opened in the last chapter, by a trainer who knows who was here before. */
export const FACTIONS = [...MAGNATE_SIDES, 'truth'] as const;
export type Faction = (typeof FACTIONS)[number];

/** Somebody under the name that they had at the time. Blank is the player's own, and a magnate has no seat. */
export interface Named {
  seat: SeatId | null;
  name: string;
}

export interface Magnate {
  name: string;
  /** What a button calls them. */
  surname: string;
  look: number;
  wants: string;
}

/** What a chapter's winner does to the map. `road` opens the next new route, and has no site until it does. */
export interface Change {
  is: WorkKind | 'fence' | 'seal' | 'road';
  site: Site;
}

export interface Chapter extends Passage {
  /** Where the magnates are to be found. */
  site: Site;
  /** Its last month. */
  until: number;
  /** The sway that each side has of its own. */
  own: Record<Faction, number>;
  /** Who wins a tie. */
  favourite: MagnateSide;
  stakes: Record<Faction, Change[]>;
}

/** How a chapter came out. The last one is the ending. */
export interface Verdict extends Passage {
  winner: Faction;
  /** The winner's backers who had the most sway. */
  heroes: Named[];
  changes: Change[];
  /** The month at whose opening it was decided. */
  month: number;
}

/** The two scenes of a chapter: the magnates call on a trainer in town, and wait for them at the site. */
export const VENUES = ['town', 'site'] as const;
export type Venue = (typeof VENUES)[number];

/** A seat's part in the present chapter. Only its side carries over to the next. */
export interface Backer {
  side: Faction | null;
  sway: number;
  deeds: number;
  /** It has finished the site's route, or been to the bottom of its ruin. */
  reached: boolean;
  heard: Venue[];
}

/** What earns sway in the ordinary course of a month. Each arc has one. */
export type DeedKind = 'journeys' | 'relics' | 'favours';

export interface Feud extends Passage {
  magnates: Record<MagnateSide, Magnate>;
  deeds: DeedKind;
  /** How many chapters it has. */
  length: number;
  /** Null once it has ended. */
  chapter: Chapter | null;
  past: Verdict[];
  backers: Record<SeatId, Backer>;
  /** Who was here before, once somebody has told the whole region. */
  truth: (Passage & { teller: Named }) | null;
}

export interface Closure {
  cause: 'sinkhole' | 'mudslide' | 'fence' | 'seal';
  /** The last month for which it is closed. */
  until: number;
}

/** A magnate's archaeologists on their way down a new ruin. */
export interface Race {
  digger: string;
  look: number;
  patron: MagnateSide;
  /** How far down they are. */
  depth: number;
  /** The trainers who got to the bottom first, all in one month. */
  winners: Named[];
  result: 'won' | 'lost' | null;
}

export interface Story {
  /** Null until its first chapter opens. */
  feud: Feud | null;
  closures: Record<Site, Closure>;
  races: Record<Place, Race>;
  /** By `workId`: those that are built, and those that have been given anything. */
  works: Record<string, Work>;
  /** Who charted each route. */
  charts: Record<string, { by: Named[] }>;
}

export const NO_STORY: Story = { feud: null, closures: {}, races: {}, works: {}, charts: {} };

export const otherMagnate = (side: MagnateSide): MagnateSide => (side === 'baron' ? 'tycoon' : 'baron');
