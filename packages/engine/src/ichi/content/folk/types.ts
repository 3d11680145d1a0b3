// The lore of the people in a trainer's life, and of time spent with a legamon.
import type { Body, Type } from '../almanac.ts';
import type { Approach, Passage, Scene } from '../lore.ts';

/** What a character makes of one outcome of one of their scenes, when next they meet the trainer. */
export interface Memory {
  /** The approach's label. One without a check counts as passed. */
  of: string;
  passed: boolean;
  /** It opens the next scene. */
  says: string;
  /** A way through that scene which nobody else is offered. */
  opens?: Approach;
}

export const DEEDS = ['qualified', 'badge', 'rescued', 'secret', 'evolved'] as const;
/** What a rival may have heard of a trainer since they last met, the biggest news first. */
export type Deed = (typeof DEEDS)[number];

/** How a meeting with a rival ended, for the trainer. */
export type Parting = 'won' | 'lost' | 'ducked';

/** One kind of rival. Its lines are their own speech, and where there are several they are said in turn. */
export interface Temperament {
  name: string;
  /** Those who have it, so that a big table still deals everyone a rival of their own. */
  people: { name: string; look: number; about: string }[];
  /** With `{yours}` and `{theirs}`, the two starters. */
  greeting: string;
  /** One a season, in order. */
  meetings: Passage[];
  /** `badge` names `{place}`, and `evolved` names `{yours}`. */
  heard: Record<Deed, string[]>;
  /** Said as the next meeting opens, and as this one ends. */
  recalls: Record<Parting, string[]>;
  partings: Record<Parting, string[]>;
  league: { before: string; won: string; lost: string };
}

/** A scene of quality time. `{name}` is the legamon. */
export interface Pastime extends Scene {
  suits: { type: Type } | { bodies: Body[] } | { bond: number; upTo?: number };
}

export interface FolkLore {
  temperaments: Record<string, Temperament>;
  pastimes: Record<string, Pastime>;
}
