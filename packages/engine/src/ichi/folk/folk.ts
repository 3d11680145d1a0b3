// The people in a trainer's life, and what the trainer has shared with their legamon. Nobody else is shown it.
import type { SpeciesId, Tag } from '../content/almanac.ts';
import type { Deed, Parting } from '../content/folk/types.ts';
import type { Approach, Effect, Need } from '../content/lore.ts';

/** A recurring character, as one trainer knows them. */
export interface Acquaintance {
  name: string;
  about: string;
  look: number;
  picture?: string;
  meetings: number;
  friend: boolean;
  /** The kind of check that their friendship helps with. */
  teaches?: Tag;
  /** What the trainer chose at the last meeting, and how it went. */
  last?: { month: number; title: string; label: string; passed: boolean };
}

/** It counts as a relevant move in checks of its kind. */
export interface Trick {
  name: string;
  tag: Tag;
}

/** The effects that only these scenes have. */
export type FolkDeed =
  | { is: 'remember'; title: string; label: string; passed: boolean }
  | ({ is: 'trick' } & Trick)
  | { is: 'match'; odds: boolean }
  | { is: 'duck' };

export interface Rival {
  temperament: string;
  /** The temperament's name. */
  manner: string;
  name: string;
  look: number;
  about: string;
  /** The starter first. They field as many as the trainer carries. */
  roster: { species: SpeciesId; level: number }[];
  meetings: number;
  /** How often each has happened, in town or at IPRIC. */
  score: Record<Parting, number>;
  last: Parting | null;
  /** How much of each they knew of at the last meeting. */
  heard: Record<Deed, number>;
  /** The battle in town that is under way. */
  match: { battle: string; odds: boolean } | null;
}

/** What can come of a scene in town. */
export type TownEffect = Effect & { is: 'friend' | 'bond' | 'rumour' | 'manual' | 'money' | 'item' | 'folk' };

/** An approach as the player weighs it: all that it does, but not how the story goes. */
export interface Reply {
  label: string;
  needs: Need | null;
  check: Tag | null;
  success: TownEffect[];
  failure: TownEffect[];
}

export type Company =
  | { is: 'character'; id: string; name: string; look: number }
  | { is: 'rival'; name: string; look: number }
  | { is: 'legamon'; id: string };

/** A scene away from the trail, as its trainer sees it. It waits for them, and holds up nothing else. */
export interface VisitView {
  company: Company;
  title: string;
  /** What is remembered or has been heard, which comes before the scene itself. */
  recall: string;
  text: string;
  replies: Reply[];
}

export interface Visit extends VisitView {
  /** Never shown. */
  hidden: Approach[];
}

export interface Folk<Shown = Visit> {
  /** By `visitId`. */
  visits: Record<string, Shown>;
  rival: Rival | null;
  /** The last season in which each came to call, counted from the campaign's first. */
  called: { character: number; rival: number };
  /** The scenes of quality time played, the latest last. */
  pastimes: string[];
  /** By legamon id. */
  tricks: Record<string, Trick[]>;
  /** The legamon that have had Hard Candy in this month. */
  sweetened: { month: number; legamon: string[] };
}

export const newFolk = (): Folk => ({
  visits: {},
  rival: null,
  called: { character: 0, rival: 0 },
  pastimes: [],
  tricks: {},
  sweetened: { month: 0, legamon: [] },
});

export const visitId = (company: Company): string => (company.is === 'character' ? company.id : company.is);

export const folkViewOf = (folk: Folk): Folk<VisitView> => ({
  ...folk,
  visits: Object.fromEntries(Object.entries(folk.visits).map(([id, { hidden: _, ...shown }]) => [id, shown])),
});
