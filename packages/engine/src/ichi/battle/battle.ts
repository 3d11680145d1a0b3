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
  /** The rest are of a shared fight. It has taken no part, or has left the fight or been beaten. */
  out?: 'watching' | 'left';
  /** Its player may yet choose this round. */
  owing?: boolean;
  /** Its player is not present, and it fights by their terms. */
  standIn?: 'wary' | 'bold';
}

export type PlayerSide = Side & { seat: SeatId };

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
  /** In a fight that a party shares, the members' sides but for the one that is acting, which is `home`. */
  allies?: Side[];
  /** Which of them the foe is after this round. */
  aim?: SeatId;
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
  battle.allies ? sideFor(battle, seat).owing === true : battle.awaiting.some((side) => battle[side].seat === seat);

export const onceKey = ({ id }: Pick<Legamon, 'id'>, what: MoveId | 'holdOn' | 'sleep'): string => `${id} ${what}`;

export function activeOf(side: Side): Legamon {
  const legamon = side.team[side.active];
  if (!legamon) throw new Error('No legamon is out');
  return legamon;
}

/** The side of a seat that is in the battle. */
export const sideOf = (battle: Battle, seat: SeatId): SideName => (battle.home.seat === seat ? 'home' : 'away');

export const sideFor = (battle: Battle, seat: SeatId): Side =>
  battle.allies?.find((ally) => ally.seat === seat) ?? battle[sideOf(battle, seat)];

/** The party's sides, in an order that does not change as they take their turns. */
export const alliedSides = ({ home, allies = [] }: Battle): PlayerSide[] =>
  [home, ...allies].filter((side): side is PlayerSide => side.seat !== null).sort((a, b) => (a.seat < b.seat ? -1 : 1));

export const fightersIn = (battle: Battle): PlayerSide[] => alliedSides(battle).filter(({ out }) => !out);

/** Makes an ally's side the home side, so that every rule of one against one applies to it. */
export function turnTo(battle: Battle, seat: SeatId): void {
  const side = battle.allies?.find((ally) => ally.seat === seat);
  if (!side) return;
  battle.allies = battle.allies?.map((ally) => (ally === side ? battle.home : ally));
  battle.home = side;
}

/** In a shared fight, a tie for speed goes to the party. */
export const fasterIn = ({ home, away }: Battle): SideName =>
  activeOf(home).stamina >= activeOf(away).stamina ? 'home' : 'away';

/** A battle as one who is in it sees it: a shared fight is their own, against a foe who may be after somebody else. */
export function battleSeenBy(battle: Battle, seat: SeatId): Battle {
  if (!battle.allies) return battle;
  const seen = { ...battle };
  turnTo(seen, seat);
  const away = battle.aim === seat ? battle.away : { ...battle.away, intent: null };
  return { ...seen, away, first: fasterIn(seen), awaiting: seen.home.owing ? ['home'] : [] };
}

/** Any other would give away a route's species or a gym's team. */
export const isPublic = ({ kind }: Pick<Battle, 'kind'>): boolean => kind === 'duel' || kind === 'league';

export const isWild = ({ kind }: Battle): boolean => kind === 'calm' || kind === 'angry';

/** The home side's legamon is left 1 hp: by a calm foe, or because its absent trainer would not have it faint. */
export const isSpared = ({ kind, home }: Battle): boolean => kind === 'calm' || home.standIn === 'wary';

export const roundLimit = (rulings: Rulings, { home, away }: Battle): number =>
  rulings.roundsPerLegamon * Math.max(home.team.length, away.team.length);
