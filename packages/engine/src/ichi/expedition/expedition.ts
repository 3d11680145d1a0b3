// The state of an expedition: any major action that leaves town.
import type { SeatId } from '../../core/ruleset.ts';
import type { Weather } from '../calendar.ts';
import type { Place } from '../campaign.ts';
import type { Check } from '../check.ts';
import type { Land, SpeciesId } from '../content/almanac.ts';
import type { EncounterKind, Need, Scene } from '../content/lore.ts';
import type { Legamon } from '../legamon.ts';
import type { Vote } from '../party/commands.ts';
import type { Fellows } from '../party/fellows.ts';
import type { Aids } from './aids.ts';
import type { Halt } from './routine.ts';
import type { Stake } from './stakes.ts';

export type Goal =
  | { kind: 'travel'; route: string; to: Place }
  | { kind: 'ruin'; ruin: Place }
  /** `parted` is the id of the trainer's own lost legamon, if that is the quarry. */
  | { kind: 'track'; route: string; species: SpeciesId; parted: string | null }
  | { kind: 'rescue'; beacon: string }
  /** `inTown`: it has no notice, and is to meet something that the referee has sent or left there. */
  | { kind: 'call'; call: string; inTown?: true };

export type GoalOf<Kind extends Goal['kind']> = Extract<Goal, { kind: Kind }>;

/** An approach as the player weighs it: what it takes, and what it may bring, but not how the story goes. */
export interface Prospect {
  label: string;
  needs: Need | null;
  /** Its need is one that only the rules can judge, and is not met. */
  barred: boolean;
  /** With every helper that costs nothing. */
  check: Check | null;
  aids: Aids;
  /** What comes of success, and of a failed check. */
  pass: Stake[];
  fail: Stake[];
}

export interface Meeting {
  kind: EncounterKind | 'character' | 'plea' | 'threat' | 'rescue' | 'story';
  title: string;
  text: string;
  /** The portrait's seed, if it is with somebody. */
  look: number | null;
  picture?: string;
  plant: boolean;
  prospects: Prospect[];
}

/** Where the day stands. */
export type Leg =
  /** Go on or turn back. In a ruin: go deeper or climb out. */
  | { at: 'crossroads' }
  | { at: 'meeting'; meeting: Meeting }
  /** A calm legamon, which may be passed by. */
  | { at: 'sighting'; legamon: Legamon }
  | { at: 'battle' }
  | { at: 'camp' };

/** An expedition as its trainer sees it. */
export interface ExpeditionView {
  goal: Goal;
  scenery: Land | 'ruin';
  /** The days since setting out. */
  day: number;
  /** The days of the way behind it, the depth reached, or the checks passed. */
  progress: number;
  /** What `progress` must reach, if the trainer knows. */
  length: number | null;
  /** It has turned back, and `progress` is running down. */
  returning: boolean;
  weather: Weather;
  repel: boolean;
  /** The Air Horn has been blown today. */
  horned: boolean;
  /** The wild threat that it is after, and how many times that has been worn down and soothed. */
  threat: { species: SpeciesId; level: number; fury: number; worn: number; soothed: number } | null;
  leg: Leg;
  /** What the party that shares it brings to it. */
  fellows?: Fellows;
}

export interface Expedition extends ExpeditionView {
  /** Never shown. */
  hidden: {
    /** The true length. */
    length: number;
    /** The scene behind a meeting. Its id is the encounter's, the character's or the call's. */
    scene: (Scene & { id: string }) | null;
    /** The route whose country it crosses. Null in a ruin. */
    route: string | null;
    /** What today will add to `progress`, and the days lost so far. */
    pace: number;
    delays: number;
    /** Where an Air Horn's encounter broke in. */
    resume: 'camp' | 'crossroads' | null;
    /** The bottom has been reached, the quarry found, or the call settled. */
    achieved: boolean;
    /** It has met the route's rare species. */
    metRare: boolean;
    /** The approaches tried on a plea, by label, or else the encounters met, by id. */
    tried: string[];
    /** The dangers that stood on the last morning, and did not turn it back. */
    braved: Halt[];
    /** A party's: the votes cast so far, and the calm legamon that members have yet to approach or pass by. */
    votes?: Record<SeatId, Vote>;
    herd?: Record<SeatId, Legamon>;
  };
}

export const STUCK_CAUSES = ['fainted', 'injuries', 'pit', 'bandits'] as const;
export type StuckCause = (typeof STUCK_CAUSES)[number];

/** Stuck and Helpless. */
export interface Plight {
  cause: StuckCause;
  route: string | null;
  ruin: Place | null;
  /** Null until the player has chosen whether to send one. */
  beacon: string | null;
}
