// "Try something else…": a plan in a player's own words, from its writing to its outcome.
import type { SeatId } from '../../core/ruleset.ts';
import type { Check, RolledCheck } from '../check.ts';
import type { Tag } from '../content/almanac.ts';
import type { Passage } from '../content/lore.ts';
import type { Stake } from '../expedition/stakes.ts';
import type { Ware } from '../items.ts';

export const PLAN_LIMITS = {
  /** Of a plan, and of what is told of it. */
  text: 2000,
  factors: 6,
  /** How far one factor moves a check. */
  factor: 2,
  /** On each side of the roll. */
  stakes: 6,
  hurt: 20,
  count: 6,
  /** Plans that one trainer may send in a month, withdrawn ones included. */
  sent: 20,
} as const;

/** What a player who judges is held to, so that two friends gain nothing by judging for each other. */
export const PEER_BOUNDS = { favour: 1, bestTarget: 4, rollsAMonth: 2 } as const;

/** A scene on the trail, a caller, the magnates, one of the month's two actions, or a way out for one who is stuck. */
export const SETTINGS = ['trail', 'visit', 'audience', 'major', 'minor', 'stuck'] as const;
export type Setting = (typeof SETTINGS)[number];

export const WORD_STAKES = ['bond', 'heal', 'rumour', 'manual', 'injury', 'poison', 'loseItem'] as const;
/** These need an expedition, and `joins` a legamon that has been sighted. */
export const TRAIL_STAKES = ['shortcut', 'delay', 'pit', 'joins'] as const;

/** What a referee may put at stake. */
export type PlanEffect =
  | { is: (typeof WORD_STAKES | typeof TRAIL_STAKES)[number] }
  | { is: 'xp' | 'rank' | 'money'; amount: number }
  | { is: 'hurt'; hp: number }
  | { is: 'item'; item: Ware; count: number; name?: string }
  | { is: 'battle'; foe: 'wild' | 'angry' | 'trainer' | 'bandits' };

/** An outcome that the rules know already, and that a plan may borrow. */
export interface Listed {
  label: string;
  tag: Tag | null;
  /** It asks for no money, item or type, so a player who judges may choose it. */
  free: boolean;
  pass: Stake[];
  fail: Stake[];
}

/** Something that a trainer faces, and could meet with a plan. */
export interface Situation extends Passage {
  at: Setting;
  /** The visit's id or the audience's venue, and otherwise blank. */
  which: string;
  /** Tells it from another with the same words. */
  moment: string;
  listed: Listed[];
}

export interface PlanRuling {
  /** The player who judged it, or null for the referee. */
  by: SeatId | null;
  /** Null if it needed none. */
  check: RolledCheck | null;
  passed: boolean;
  /** The listed outcome that it borrows, by index. */
  listed: number | null;
  /** What follows beside, now that the dice have spoken. */
  effects: PlanEffect[];
}

export interface OwnPlan {
  id: string;
  seat: SeatId;
  /** The planner, and whoever shares the scene. */
  party: SeatId[];
  situation: Situation;
  text: string;
  ruling: PlanRuling | null;
}

/** As its judge needs it, with the check that the trainer would make in each skill. */
export interface PlanView extends OwnPlan {
  checks: Record<Tag, Check>;
}

/** How a plan ended, kept until its reader's next move. */
export interface PlanVerdict {
  id: string;
  seat: SeatId;
  at: Setting;
  title: string;
  plan: string;
  how: 'passed' | 'failed' | 'returned' | 'lapsed';
  by: SeatId | null;
  check: RolledCheck | null;
  /** What the judge wrote. */
  text: string;
  /** What came of it. */
  stakes: Stake[];
}

export interface PlanRecord {
  /** The month that the two counts are of. */
  month: number;
  sent: number;
  judgedByPlayers: number;
  verdict: PlanVerdict | null;
}

/** What one seat sees of plans. */
export interface OwnPlans {
  /** Its own or its party's, and those that it may judge. */
  plans: PlanView[];
  /** How many more it may send now. */
  room: number;
  verdict: PlanVerdict | null;
}

export const isTrailEffect = ({ is }: PlanEffect): boolean =>
  is === 'battle' || TRAIL_STAKES.some((each) => each === is);

/** What each promises, whoever it befalls. */
export function stakeOf(effect: PlanEffect): Stake {
  switch (effect.is) {
    case 'hurt':
      return { is: 'hp', amount: -effect.hp };
    case 'shortcut':
    case 'delay':
      return { is: 'days', amount: effect.is === 'delay' ? -1 : 1 };
    case 'pit':
      return { is: 'stuck' };
    case 'joins':
      return { is: 'said', says: 'it joins the team', harm: false };
    case 'xp':
    case 'rank':
    case 'money':
    case 'item':
    case 'battle':
      return { ...effect };
    default:
      return { is: effect.is };
  }
}

/** The plans that a seat has made or shares. */
export const sharedPlans = <Plan extends OwnPlan>(plans: Plan[], seat: SeatId): Plan[] =>
  plans.filter(({ party }) => party.includes(seat));
