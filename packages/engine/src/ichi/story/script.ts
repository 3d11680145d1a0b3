// The story's hidden part: the arc as written, and what the ground has in store. Only the referee sees it.
import type { SeatId } from '../../core/ruleset.ts';
import type { RolledCheck } from '../check.ts';
import type { Tag } from '../content/almanac.ts';
import type { Passage, Scene } from '../content/lore.ts';
import type { ItemId } from '../items.ts';
import type { Change, DeedKind, Faction, Magnate, MagnateSide, Venue } from './story.ts';

/** What a bold answer takes. `secrets` is how many of the region's own the trainer must have found. */
export type Trial =
  | { is: 'check'; tag: Tag }
  | { is: 'money'; amount: number }
  | { is: 'battle'; foe: string }
  | { is: 'secrets'; count: number };

export type Gratuity = { is: 'money'; amount: number } | { is: 'item'; item: ItemId; count: number };

/** An answer to the magnates, as the player weighs it. With no trial it is a safe one, and may come with a perk. */
export interface Stance {
  side: Faction;
  label: string;
  trial: Trial | null;
  perk: Gratuity | null;
}

/** `{site}` stands for the chapter's site, in every text of an arc. */
export interface Audience extends Passage {
  stances: (Stance & { success: string; failure: string })[];
}

/** `{stake}` stands for the site of the first change. */
export interface Outcome extends Passage {
  changes: Change['is'][];
}

export interface ArcChapter extends Passage, Record<Venue, Audience> {
  /** `race` is a ruin that has just come to light. */
  at: 'route' | 'ruin' | 'race' | 'settlement';
  /** Only the last chapter has one for the truth. */
  outcomes: Record<MagnateSide, Outcome> & { truth?: Outcome };
}

export interface Arc extends Passage {
  magnates: Record<MagnateSide, Magnate & { digger: Digger }>;
  /** Who starts the first chapter ahead. */
  favourite: MagnateSide;
  deeds: DeedKind;
  chapters: ArcChapter[];
}

/** A magnate's archaeologist, and the scenes in which a trainer catches up with them, in order. */
export interface Digger {
  name: string;
  look: number;
  scenes: Scene[];
}

/** What comes to a trainer who learns who was here before. */
export interface Legacy extends Passage {
  boon: 'companion' | 'kinship' | 'passage' | 'fortune';
}

/** How a trainer's answer to the magnates turned out. */
export interface StanceResult extends Passage {
  check: RolledCheck | null;
  sway: number;
}

export interface Script {
  arc: Arc;
  /** The month in which the first chapter opens, and how many months each lasts. */
  opens: number;
  months: number[];
  /** The month in which the ground next gives way, and the ruins that it has yet to show. */
  nextSlide: number;
  buried: { name: string; about: string }[];
  /** `epilogue` follows the arc's own words, if the truth wins. */
  legacy: Legacy & { epilogue: string };
  /** What each trainer has had already, of the things that come once. */
  had: Record<SeatId, { trainer: string; things: string[] }>;
  /** The answer that each seat is fighting for. */
  fights: Record<SeatId, { at: Venue; index: number }>;
  /** Those of the present chapter, in order. */
  replies: Record<SeatId, StanceResult[]>;
}

/** What one seat sees of the story beside. */
export interface OwnStory {
  /** The scenes that wait for an answer. */
  audiences: (Passage & { at: Venue; stances: Stance[] })[];
  replies: StanceResult[];
  /** How many of the region's own secrets it has found, and how many there are. */
  secrets: number;
  pieces: number;
  legacy: Legacy | null;
  /** The ruins whose bottom holds a secret for it, beside any that they were dealt. */
  finds: number[];
}
