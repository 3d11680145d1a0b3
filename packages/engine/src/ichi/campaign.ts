// The state of a campaign. `view.ts` says who sees which part of it.

import type { CardMap } from '../core/map.ts';
import type { Officials, SeatId } from '../core/ruleset.ts';
import type { Battle } from './battle/battle.ts';
import type { BattleChoice } from './battle/commands.ts';
import type { Orders } from './battle/orders.ts';
import type { PlanId } from './battle/plans.ts';
import type { Almanac, Land, MoveId, SpeciesId, Tag, Type } from './content/almanac.ts';
import type { Lore, Mystery, Passage } from './content/lore.ts';
import type { Creations } from './creations/creation.ts';
import type { Dealt } from './expedition/decks.ts';
import type { Expedition, Plight } from './expedition/expedition.ts';
import type { Routine } from './expedition/routine.ts';
import type { Acquaintance, Folk } from './folk/folk.ts';
import type { Inventory } from './inventory.ts';
import type { Thing } from './items.ts';
import type { Legamon } from './legamon.ts';
import type { KeptHour } from './month/set-hour.ts';
import type { Options } from './options.ts';
import type { OwnPlan, PlanRecord } from './own-plan/own-plan.ts';
import type { Party, Roster, Terms } from './party/party.ts';
import type { LetterHome } from './referee/letters-home.ts';
import type { Rulings } from './rulings.ts';
import type { Cue } from './staging/cue.ts';
import type { StandingOrders } from './standing/standing.ts';
import type { Script } from './story/script.ts';
import type { Story } from './story/story.ts';

/** A card's index on the map. */
export type Place = number;

export interface Gym {
  type: Type;
  /** The leader's id among the characters, with their name and look. */
  character: string;
  leader: string;
  look: number;
}

export interface Settlement {
  name: string;
  starters: SpeciesId[];
  gym: Gym | null;
  /** The Training Manuals on sale, in a gym town. */
  manuals: MoveId[];
}

export interface Ruin {
  name: string;
  about: string;
  picture?: string;
  /** It is somebody's creation, and may be shallower than any that is dealt. */
  created?: boolean;
  /** The settlement from which it is visited. */
  base: Place;
}

export interface Route {
  name: string;
  from: Place;
  to: Place;
  /** The cards that it crosses, with both ends. */
  path: Place[];
  land: Land;
  /** The month in which it was first finished: 0 if before the campaign, and null while it is uncharted. */
  charted: number | null;
}

/** What is hidden of a route until it is researched or travelled. */
export interface Survey {
  days: number;
  /** Its own obstacles and traps. */
  hazards: { id: string; title: string; tags: Tag[] }[];
  landmark: Passage;
  species: SpeciesId[];
  /** Only gossip, research into the species, or meeting it tells of this one. */
  rare: SpeciesId | null;
  /** What it adds to the level of its wild legamon. */
  remoteness: number;
}

export interface RuinSurvey {
  depths: number;
  hazards: Survey['hazards'];
  species: SpeciesId[];
  remoteness: number;
}

export interface Region {
  map: CardMap;
  settlements: Record<Place, Settlement>;
  ruins: Record<Place, Ruin>;
  /** Those that have opened. */
  routes: Record<string, Route>;
}

/** The hidden world. */
export interface Wilds {
  surveys: Record<string, Survey>;
  /** The routes that later years will open, in order. Their surveys are made already. */
  unopened: { id: string; route: Route }[];
  ruins: Record<Place, RuinSurvey & { secrets: number[]; author?: SeatId; made?: string }>;
  /** The mystery's own secrets come first, and are the ones that add up to its answer. Designed ones follow. */
  secrets: Mystery['secrets'];
  /** How many of `secrets` are the mystery's own. */
  pieces: number;
  answer: Passage;
  relics: string[];
  /** The six species that each gym's leader picks from, in order. */
  gymTeams: Record<Place, SpeciesId[]>;
  /** A trainer who knows a leader's team knows the plan too. */
  gymPlans: Record<Place, PlanId>;
  /** Approved designs that have yet to appear: locations wait for a month's start, and items to be found. */
  waiting: Design[];
}

/** What one trainer has learned of the hidden world. */
export interface Knowledge {
  routes: Record<string, Survey & { researched: boolean; travelled: boolean }>;
  ruins: Record<Place, RuinSurvey & { researched: boolean }>;
  /** The species researched, with the open routes where each lives. */
  species: Record<SpeciesId, string[]>;
  gymTeams: Record<Place, SpeciesId[]>;
  /** By index in `Wilds.secrets`. */
  clues: Record<number, { place: Place; text: string }>;
  secrets: Record<number, Passage>;
  answer: Passage | null;
  /** The characters met, by id. */
  characters: Record<string, Acquaintance>;
  /** The month in which each encounter was last met. */
  met: Record<string, number>;
}

export interface Trainer {
  seat: SeatId;
  /** Tells this character from the seat's earlier ones. A seat's first may have none. */
  id?: string;
  /** The character's name. Blank stands for the player's own. */
  name: string;
  knack: string;
  home: Place;
  /** Always a settlement: on an expedition or stuck, the one that it set out from. */
  place: Place;
  rank: number;
  money: number;
  /** The gym towns beaten. */
  badges: Place[];
  /** The slots filled until a full rest, and those filled for good. */
  injuries: number;
  scars: number;
  /** Nights in a row without rest. */
  restless: number;
  pack: Inventory;
  stored: Inventory;
  team: Legamon[];
  boarded: Legamon[];
  /** Parted from on a rescue, with the route where each can be tracked. */
  parted: { legamon: Legamon; route: string }[];
  legamonicon: SpeciesId[];
  knows: Knowledge;
  folk: Folk;
  /** This month: the actions taken, whether the trainer has finished, and whom they have battled. */
  took: { major: boolean; minor: boolean };
  done: boolean;
  duelled: SeatId[];
  /** For this seat's eyes alone: a choice in battle that waits for the other player's, and orders for its bot. */
  sealed?: BattleChoice;
  orders?: Orders;
  /** For the months that its player misses. */
  standing?: StandingOrders;
  expedition: Expedition | null;
  plight: Plight | null;
  /** The id of the party that it is in, and its terms for any party, if it has changed the usual ones. */
  party?: string;
  terms?: Terms;
  beaconsSent: number;
  /** The year in which it last rescued each seat. */
  rescued: Record<SeatId, number>;
  /** The skill in which each legamon has been drilled, by its id. */
  drills: Record<string, Tag>;
  routine: Routine;
}

/** What a notice tells of its task. `scene` is its id in the lore, or null for one that has none, such as a referee's. */
type Bill = Passage & { scene: string | null; tags: Tag[] };

export interface QuestProgress {
  /** Who is on it now. */
  out: SeatId[];
  finished: { party: SeatId[]; ending: string } | null;
}

export type Call = {
  /** The settlement that it comes from. */
  place: Place;
  /** The last month in which it can be answered. */
  until: number;
  /** Who has answered it. Each trainer may once. */
  answered: SeatId[];
  /** Posted for one trainer alone, who heard of it by gossip. */
  only: SeatId | null;
} & (
  | ({ kind: 'homesteader'; name: string } & Bill)
  | ({ kind: 'threat'; species: SpeciesId } & Bill)
  /** `scene` is the creation's id. A `single` one is for one party at a time, and is over once it is `finished`. */
  | ({ kind: 'quest'; name: string; look: number; picture?: string; single: boolean } & Bill & QuestProgress)
  /** Paid on coming back from the bottom of the ruin. */
  | { kind: 'commission'; patron: string; look: number; text: string; ruin: Place; pay: number }
);

export interface Beacon {
  /** Null for a generated one, which has a name. */
  seat: SeatId | null;
  name: string;
  /** The nearest settlement. */
  place: Place;
  until: number;
}

export interface Lot {
  money: number;
  thing: Thing | null;
  count: number;
  legamon: string | null;
}

/** It lapses at the month's end. A gift is a trade that asks for nothing. */
export type Proposal = { from: SeatId; to: SeatId } & (
  | { kind: 'trade'; give: Lot; take: Lot }
  | { kind: 'duel'; auto: boolean }
);

export const DESIGN_KINDS = ['location', 'character', 'encounter', 'item'] as const;

export interface Design {
  id: string;
  author: SeatId;
  kind: (typeof DESIGN_KINDS)[number];
  name: string;
  about: string;
  /** The check that it calls for, or that an item helps with. */
  tag: Tag;
  /** What a passed check leads to; of a location, its secret. An item has neither this nor `failure`. */
  success: string;
  failure: string;
}

export interface News {
  month: number;
  text: string;
  /** Rises with each post. */
  number?: number;
}

export interface Entrant {
  seat: SeatId | null;
  name: string;
  look: number;
  team: { species: SpeciesId; level: number }[];
}

export interface Match {
  /** Indexes of entrants. */
  home: number;
  away: number;
  battle: string | null;
  winner: number | null;
}

export interface Bracket {
  year: number;
  entrants: Entrant[];
  /** The rounds so far. */
  rounds: { matches: Match[] }[];
}

export interface Champion {
  year: number;
  seat: SeatId | null;
  name: string;
}

export interface Campaign {
  rulings: Rulings;
  options: Options;
  almanac: Almanac;
  lore: Lore;
  /** The name of the content pack that was added to them. */
  pack: string | null;
  /** What the referee has made, and what the pack brought. */
  creations: Creations;
  region: Region;
  wilds: Wilds;
  story: Story;
  /** Null in a campaign that ended before it had a story. */
  script: Script | null;
  /** `crowned`: a player has won IPRIC, and the host has yet to end the campaign or carry on. */
  phase: 'month' | 'league' | 'crowned' | 'over';
  month: number;
  /** When this month, or this round of IPRIC, closes. */
  closesAt: number | null;
  /** Only while that is a set hour. */
  keptHour?: KeptHour;
  /** This month or round began by post, and stays so although the host has since chosen a live deadline. */
  begunByPost?: true;
  /** Time is up, and bots are finishing whatever was under way. */
  closing: boolean;
  officials: Officials;
  /** Everyone still playing, whether or not they have a trainer. */
  seats: SeatId[];
  trainers: Record<SeatId, Trainer>;
  /** The seats that lost a character this month, whose next one has no actions until the month after. */
  bereft: SeatId[];
  battles: Record<string, Battle>;
  calls: Record<string, Call>;
  dealt: Dealt;
  beacons: Record<string, Beacon>;
  proposals: Record<string, Proposal>;
  /** Those that are gathering or out. `rosters` outlast them, under the same ids. */
  parties: Record<string, Party>;
  rosters: Record<string, Roster>;
  /** Awaiting approval. */
  designs: Record<string, Design>;
  /** How many of each seat's designs have been approved. They stay in play when their author leaves. */
  approved: Record<SeatId, number>;
  /** By the seat that wrote it. */
  ownPlans: Record<SeatId, OwnPlan>;
  planRecords: Record<SeatId, PlanRecord>;
  cues: Record<string, Cue>;
  /** Those that the referee has yet to write. */
  lettersHome: Record<string, LetterHome>;
  /** The referee's latest news, in no order: see `newestFirst`. */
  news: News[];
  /** The IPRIC under way, or the last one held. */
  bracket: Bracket | null;
  /** The teams of its generated entrants, by index. */
  rivals: Record<number, Legamon[]>;
  champions: Champion[];
  /** How many ids each dice stream has given out, so that the order of arrival moves none. */
  made: Record<string, number>;
}

export const INJURY_SLOTS = 3;
export const QUALIFYING_RANK = 100;

/** The battle that a seat is fighting, on either side or as an ally. */
export function battleOf(battles: Record<string, Battle>, seat: SeatId): Battle | undefined {
  // This is asked of every seat at every move, so it makes no list.
  for (const id in battles) {
    const battle = battles[id] as Battle;
    const { home, away, allies } = battle;
    if (home.seat === seat || away.seat === seat || allies?.some((ally) => ally.seat === seat)) return battle;
  }
}
