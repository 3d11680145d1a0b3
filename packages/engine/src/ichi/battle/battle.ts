// The state of a battle. It holds the teams that fight it, which go back to their trainers when it ends.
import type { SeatId } from '../../core/ruleset.ts';
import type { Land, Type } from '../content/almanac.ts';
import type { Legamon } from '../legamon.ts';
import type { Rulings } from '../rulings.ts';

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

export interface Side {
  /** Null for the opposition, which acts inside the player's move. */
  seat: SeatId | null;
  /** A trainer's name and look. Blank for a wild legamon, or a player who goes by their own. */
  name: string;
  look: number;
  team: Legamon[];
  /** The index of the legamon that is out. */
  active: number;
  guard: Guard;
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
  /** Who acts first this round, and who acts now. */
  first: SideName;
  next: SideName;
  /** The side that must send out another legamon before anything else. */
  replacing: SideName | null;
  field: { type: Type; rounds: number } | null;
  /** The successful runs so far, and whether the one attempt at friendship has been made. */
  runs: number;
  befriendTried: boolean;
  /** Repel is active. */
  repel: boolean;
  /** The sides that earn XP. */
  earning: SideName[];
  /** When a bot takes over the side that must act. */
  due: number | null;
  /** Set for the rest of the move in which it ends. */
  result: BattleResult | null;
}

export const otherSide = (side: SideName): SideName => (side === 'home' ? 'away' : 'home');

/** The side that must decide. */
export const sideToAct = (battle: Battle): SideName => battle.replacing ?? battle.next;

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
