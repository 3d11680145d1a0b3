// The lore: the content that stays on the server until a trainer comes upon it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Season } from '../calendar.ts';
import type { StuckCause } from '../expedition/expedition.ts';
import type { StoryDeed } from '../expedition/plots/story.ts';
import type { FolkDeed } from '../folk/plot.ts';
import type { Ware } from '../items.ts';
import type { Land, SpeciesId, Tag, Type } from './almanac.ts';
import type { FolkLore, Memory } from './folk/types.ts';

export const ENCOUNTER_KINDS = ['obstacle', 'trap', 'homesteader', 'trainer', 'bandits', 'remnant'] as const;
export type EncounterKind = (typeof ENCOUNTER_KINDS)[number];

export type Effect =
  /** The printed rewards: an obstacle or trap, a homesteader, a remnant, and a significant character's friendship. */
  | { is: 'overcome' | 'helped' | 'remnant' | 'friend' }
  /** An injury slot; a day lost or saved; Poison or +1 Bond for the lead; 1 HD of health for the team; a random item lost. */
  | { is: 'injury' | 'delay' | 'shortcut' | 'poison' | 'bond' | 'heal' | 'loseItem' }
  /** A true rumour, and a random Training Manual. */
  | { is: 'rumour' | 'manual' }
  /** Stuck and Helpless: legs broken in a pit, or taken by bandits. */
  | { is: 'pit' | 'taken' }
  /** Damage to the lead legamon. */
  | { is: 'hurt'; hp: number }
  /** A loss takes what the trainer has, at most. */
  | { is: 'money'; amount: number }
  /** `name` is a created item's, and is added when the scene is met. So is a need's. */
  | { is: 'item'; item: Ware; count: number; name?: string }
  /** In a stage of a wild threat: it comes to the showdown weaker, or readier to be befriended. */
  | { is: 'wear' | 'soothe' }
  /** What the rules themselves put in a scene: a threat is fought or befriended, and somebody is rescued. */
  | { is: 'showdown' | 'calmed' | 'rescued' }
  /** A storyline's own. `says` is its promise on the button, and blank if it makes none. */
  | { is: 'story'; deed: StoryDeed; says: string; harm?: true }
  | { is: 'folk'; deed: FolkDeed; says: string; harm?: true }
  /** Any of these comes last: a battle, one of a quest's endings, or a further scene on the same day. */
  | { is: 'battle'; foe: 'wild' | 'angry' | 'trainer' | 'bandits'; species?: SpeciesId }
  | { is: 'ending'; ending: number }
  | { is: 'next'; scene: Scene };

export interface Result {
  text: string;
  effects: Effect[];
}

/** Money is paid. An item is used up if `spend` is set. A type must be on an able legamon. */
export type Need =
  | { is: 'money'; amount: number }
  | { is: 'item'; item: Ware; spend: boolean; name?: string }
  | { is: 'type'; type: Type }
  /** A threat that has been soothed. `says` finishes "Needs …". */
  | { is: 'soothed'; says: string };

/** Without a check, it always succeeds. */
export interface Approach {
  label: string;
  needs?: Need;
  check?: Tag;
  success: Result;
  failure?: Result;
}

/** At least one approach needs nothing. */
export interface Scene {
  title: string;
  text: string;
  /** The id of an uploaded picture. */
  picture?: string;
  approaches: Approach[];
}

export interface Encounter extends Scene {
  kind: EncounterKind;
  where: (Land | 'ruin')[];
  /** Any season, if left out. */
  seasons?: Season[];
  /** Weedkiller clears it. */
  plant?: boolean;
  /** Who designed it, until they have been paid. */
  author?: SeatId;
}

export const ROLES = ['baron', 'tycoon', 'ranger', 'leader', 'wanderer', 'townsfolk'] as const;
export type Role = (typeof ROLES)[number];

/** A recurring character. A trainer meets their scenes in order: those of townsfolk in town, and the rest on the trail. */
export interface Character {
  name: string;
  role: Role;
  about: string;
  /** Seeds the portrait. */
  look: number;
  picture?: string;
  scenes: Scene[];
  /** What they say in their office: posting a commission, finding a stuck trainer, or opening a gym battle. */
  line: string;
  /** The kind of check that their friendship helps with. */
  teaches?: Tag;
  memories?: Memory[];
  author?: SeatId;
}

export interface Passage {
  title: string;
  text: string;
}

/** One answer to who was here before. A campaign is dealt one. */
export interface Mystery {
  /** Each stands alone, since they are found in any order. The clue is what gossip tells of it. */
  secrets: (Passage & { clue: string })[];
  answer: Passage;
  /** What its remnants turn out to be. */
  relics: string[];
}

/** A wild threat. `{beast}` is its species, and `{place}` the settlement. Its own text is the notice. */
export interface Threat extends Passage {
  /** Its species has one of these. */
  types: Type[];
  /** A day each. Whatever comes of one, the next follows. */
  stages: Scene[];
  showdown: Passage;
  /** What is told when it has been defeated or caught, when it has been befriended, and when that fails. */
  beaten: string;
  calmed: string;
  spurned: string;
}

/** The end of a rescue, which both trainers read. It names `{rescuer}` and `{stranded}`, and may name `{place}`. */
export interface Rescue extends Scene {
  cause: StuckCause;
}

export interface Lore {
  encounters: Record<string, Encounter>;
  characters: Record<string, Character>;
  folk: FolkLore;
  mysteries: Record<string, Mystery>;
  ruins: { name: string; about: string }[];
  landmarks: Record<Land, Passage[]>;
  /** In a plea, `{name}` is the homesteader, and `{place}` their settlement. */
  pleas: Record<string, Scene>;
  threats: Record<string, Threat>;
  rescues: Record<string, Rescue>;
  /** Letters home for a lost trainer, with `{name}` and `{place}`. */
  letters: string[];
  names: { settlements: string[]; routes: Record<Land, string[]>; folk: string[]; bandits: string[] };
}
