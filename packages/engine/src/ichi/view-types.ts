// What each viewer sees of a campaign. Choices are made from this alone.

import type { SeatId } from '../core/ruleset.ts';
import type { Battle } from './battle/battle.ts';
import type { PlanId } from './battle/plans.ts';
import type { Call, Campaign, Design, Place, Proposal, Trainer } from './campaign.ts';
import type { Refusal } from './commands.ts';
import type { ExpeditionView, Goal } from './expedition/expedition.ts';
import type { Folk, VisitView } from './folk/folk.ts';
import type { Legamon } from './legamon.ts';
import type { OwnPlans, PlanView } from './own-plan/own-plan.ts';
import type { Invitation, PartyView } from './party/view.ts';
import type { CueView } from './staging/cue.ts';
import { ordersInHand } from './standing/standing.ts';
import type { OwnStory } from './story/script.ts';

export type Companion = Pick<Legamon, 'id' | 'species' | 'name' | 'level' | 'bond' | 'bracelet'>;

/** What everyone knows of a trainer. */
export interface Profile
  extends Pick<Trainer, 'seat' | 'name' | 'knack' | 'home' | 'place' | 'rank' | 'badges' | 'took' | 'done'> {
  team: Companion[];
  /** How many species its Legamonicon holds. */
  entries: number;
  /** `meeting`: with something that the referee has sent or left in town. */
  doing: 'town' | 'meeting' | 'gym' | 'duel' | 'league' | 'stuck' | Goal['kind'];
  /** The route or ruin that it is out on, or stuck in. How far along is not told. */
  route: string | null;
  ruin: Place | null;
  /** All who are out in its party, itself included. */
  party?: SeatId[];
}

export interface PublicView
  extends Pick<
    Campaign,
    | 'rulings'
    | 'options'
    | 'almanac'
    | 'pack'
    | 'region'
    | 'story'
    | 'phase'
    | 'month'
    | 'closesAt'
    | 'closing'
    | 'officials'
    | 'seats'
    | 'beacons'
    | 'news'
    | 'bracket'
    | 'champions'
  > {
  trainers: Record<SeatId, Profile>;
  /** Battles between players, and those of IPRIC. */
  battles: Record<string, Battle>;
  /** Without those heard of by gossip. */
  calls: Record<string, Call>;
  /** The seats that must decide. */
  waiting: SeatId[];
}

export interface OwnTrainer extends Omit<Trainer, 'expedition' | 'folk'> {
  folk: Folk<VisitView>;
  expedition: ExpeditionView | null;
}

/** What one seat sees beside. */
export interface PrivateView {
  role: 'player';
  /** Null until a character has been made. */
  trainer: OwnTrainer | null;
  battle: Battle | null;
  party: PartyView | null;
  invitations: Invitation[];
  /** Those heard of by gossip, its own or its party's. */
  calls: Record<string, Call>;
  /** Made by or to this seat. `fault` is why it cannot be accepted now. */
  proposals: Record<string, Proposal & { fault: Refusal | null }>;
  /** This seat's own that await approval, and those that it may judge. */
  designs: Record<string, Design>;
  /** How many more this seat may submit now. */
  designRoom: number;
  /** Those that this trainer has learned. */
  gymPlans: Record<Place, PlanId>;
  story: OwnStory;
  ownPlans: OwnPlans;
  /** What the referee has sent or left, and that waits in this settlement. */
  cues: CueView[];
}

/** What the referee sees beside. */
export interface RefereeView
  extends Pick<Campaign, 'wilds' | 'script' | 'trainers' | 'battles' | 'parties' | 'calls' | 'designs'> {
  role: 'referee';
  ownPlans: PlanView[];
  cues: Campaign['cues'];
  lettersHome: Campaign['lettersHome'];
  creations: Campaign['creations'];
}

/** The view of a seat that has a trainer. */
export interface PlayerView {
  open: PublicView;
  seat: SeatId;
  own: PrivateView;
  trainer: OwnTrainer;
}

/** Free to shop, trade, or take an action. */
export const inTown = ({ own, trainer }: PlayerView): boolean => !trainer.expedition && !trainer.plight && !own.battle;

/** Whether the month leaves room for an action of this kind. A stuck trainer has one minor action. */
export function hasAction({ open, own, trainer }: PlayerView, kind: 'major' | 'minor'): boolean {
  const tooLate = open.closing && !ordersInHand(trainer, open.month);
  if (open.phase !== 'month' || tooLate || trainer.expedition || own.battle) return false;
  const spent = open.options.oneAction ? trainer.took.major || trainer.took.minor : trainer.took[kind];
  return !spent && (trainer.plight ? kind === 'minor' : !trainer.done);
}
