// The state of a battle. It holds the teams that fight it, which go back to their trainers when it ends.
import type { SeatId } from '../../core/ruleset.ts';
import type { Land, MoveId, Type } from '../content/almanac.ts';
import type { Pool } from '../content/effects.ts';
import type { Legamon } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';
import type { PlanId } from './plans.ts';

export const GUARDS = ['evade', 'clash'] as const;
export type Guard = (typeof GUARDS)[number];

export const SIDES = ['home', 'away'] as const;
export type SideName = (typeof SIDES)[number];

/** The syrums at work in a legamon: whether A is, and the rounds left of the others. */
export interface Syrums {
  a: boolean;
  s: number;
  f: number;
  h: number;
  x: number;
}

/** What a legamon can do by itself. */
export type LegamonAction =
  | { type: 'strike'; dice: number; pull: boolean; guard: Guard }
  | { type: 'useMove'; move: MoveId; dice: number; guard: Guard }
  | { type: 'breather'; pool: Pool }
  | { type: 'wait' };

/** What holds for the legamon that is out, until it goes back. */
export interface Form {
  /** Added to the damage that it deals, and taken from the damage that it takes. */
  attack: number;
  defence: number;
  /** The rounds left of a trap. */
  trapped: number;
  /** It has yet to take a turn. */
  fresh: boolean;
  /** The move that it has wound up, and the dice that are in it. */
  winding: { move: MoveId; dice: number } | null;
  /** Its move lets it go back as the round ends. */
  retreating: boolean;
}

export const freshForm = (): Form => ({
  attack: 0,
  defence: 0,
  trapped: 0,
  fresh: true,
  winding: null,
  retreating: false,
});

export interface Side {
  /** Null for the opposition, which acts inside the player's move. */
  seat: SeatId | null;
  /** A trainer's name and look. Blank for a wild legamon, or a player who goes by their own. */
  name: string;
  look: number;
  team: Legamon[];
  /** The index of the legamon that is out. */
  active: number;
  form: Form;
  /** What can happen to each of its legamon only once a battle, and has: see `onceKey`. */
  spent: string[];
  /** The plan that a leader fights by. */
  plan: PlanId | null;
  /** It shows each round what it is about to do: a wild legamon, or a leader whose plan is known. */
  readable: boolean;
  /** What it will do this round, if that is plain to see. A player's choice is never here: see `sealed.ts`. */
  intent: LegamonAction | null;
  /** A bot is playing this seat's side. */
  auto: boolean;
  /** By legamon id. */
  syrums: Record<string, Syrums>;
}

export type BattleKind = 'calm' | 'angry' | 'trainer' | 'bandits' | 'gym' | 'duel' | 'league';

export interface BattleResult {
  how: 'defeated' | 'caught' | 'befriended' | 'ran' | 'forfeit' | 'injured' | 'undecided';
  /**
   * `home` for a catch or a friendship, `away` for the last injury slot, and null after a run or with no decision.
   * A league battle has a winner even at the round limit.
   */
  winner: SideName | null;
}

export interface Battle {
  id: string;
  kind: BattleKind;
  scenery: Land | 'ruin' | 'gym' | 'arena';
  /** A player's, but for a match between two generated trainers. */
  home: Side;
  away: Side;
  round: number;
  /** The faster side this round. */
  first: SideName;
  /** The players who have yet to choose. Nothing happens until they all have. */
  awaiting: SideName[];
  /** The choice is of which legamon to send out, between two rounds. */
  replacing: boolean;
  field: { type: Type; rounds: number } | null;
  /** The successful runs so far, and whether the one attempt at friendship has been made. */
  runs: number;
  befriendTried: boolean;
  /** Repel is active. */
  repel: boolean;
  /** The sides that earn XP. */
  earning: SideName[];
  /** When a bot takes over whoever has yet to choose. */
  due: number | null;
  /** Set for the rest of the move in which it ends. */
  result: BattleResult | null;
}

export const otherSide = (side: SideName): SideName => (side === 'home' ? 'away' : 'home');

export const mustChoose = (battle: Battle, seat: SeatId): boolean =>
  battle.awaiting.some((side) => battle[side].seat === seat);

export const onceKey = ({ id }: Pick<Legamon, 'id'>, what: MoveId | 'holdOn' | 'sleep'): string => `${id} ${what}`;

export function activeOf(side: Side): Legamon {
  const legamon = side.team[side.active];
  if (!legamon) throw new Error('No legamon is out');
  return legamon;
}

/** The side of a seat that is in the battle. */
export const sideOf = (battle: Battle, seat: SeatId): SideName => (battle.home.seat === seat ? 'home' : 'away');

/** Any other would give away a route's species or a gym's team. */
export const isPublic = ({ kind }: Pick<Battle, 'kind'>): boolean => kind === 'duel' || kind === 'league';

export const isWild = ({ kind }: Battle): boolean => kind === 'calm' || kind === 'angry';

export const roundLimit = (rulings: Rulings, { home, away }: Battle): number =>
  rulings.roundsPerLegamon * Math.max(home.team.length, away.team.length);
