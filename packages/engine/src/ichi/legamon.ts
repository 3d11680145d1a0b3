// A legamon, and what follows from its dice.
import type { MoveId, SpeciesId, Stat, Stats, Status } from './content/almanac.ts';
import type { Pool } from './content/effects.ts';
import type { ItemId } from './items.ts';

export interface Legamon {
  id: string;
  species: SpeciesId;
  /** Its nickname, or else its species' name. */
  name: string;
  level: number;
  xp: number;
  bond: number;
  /** Its pools when it is well. */
  stats: Stats;
  hp: number;
  /** The dice left to spend. */
  stamina: number;
  focus: number;
  /** The first `READY_MOVES` are the ones that it brings into battle. */
  moves: MoveId[];
  held: ItemId | null;
  bracelet: boolean;
  /** Only Poison outlasts a battle. */
  statuses: Status[];
  /** Until a full rest: its rolls on the Table of Consequences, and what they cost. */
  faints: number;
  losses: Stats;
  forgotten: MoveId[];
  struggling: boolean;
  /** It fainted on a 1 or 2, and gets up after the battle. */
  winded: boolean;
}

export const MAX_LEVEL = 10;
export const HP_A_DIE = 3;
export const READY_MOVES = 4;

/** Pools keep 1 die. */
export const poolOf = (legamon: Pick<Legamon, 'stats' | 'losses'>, stat: Stat): number =>
  Math.max(1, legamon.stats[stat] - legamon.losses[stat]);

export const maxHp = (legamon: Pick<Legamon, 'stats' | 'losses'>): number => 9 + HP_A_DIE * poolOf(legamon, 'hd');
export const isAble = (legamon: Legamon): boolean => legamon.hp > 0;
export const usableMoves = ({ moves, forgotten }: Legamon): MoveId[] =>
  forgotten.length === 0 ? moves : moves.filter((id) => !forgotten.includes(id));
/** A forgotten move leaves a gap. */
export const readyMoves = ({ moves, forgotten }: Legamon): MoveId[] =>
  moves.filter((id, place) => place < READY_MOVES && !forgotten.includes(id));
export const xpToLevel = (level: number): number => 3 * level;

/** The first able legamon, or else the first. */
export function leadOf(team: Legamon[]): Legamon {
  const lead = team.find(isAble) ?? team[0];
  if (!lead) throw new Error('A team is never empty');
  return lead;
}

/** Returns the hp that it gained. */
export function heal(legamon: Legamon, hp: number): number {
  const gained = Math.max(0, Math.min(hp, maxHp(legamon) - legamon.hp));
  legamon.hp += gained;
  return gained;
}

/** The month's end, or a clinic. */
export function fullRest(legamon: Legamon): void {
  const losses = { hd: 0, stamina: 0, fd: 0 };
  Object.assign(legamon, { statuses: [], faints: 0, losses, forgotten: [], struggling: false, winded: false });
  Object.assign(legamon, { hp: maxHp(legamon), stamina: legamon.stats.stamina, focus: legamon.stats.fd });
}

export function cure(legamon: Legamon, status: Status): void {
  legamon.statuses = legamon.statuses.filter((each) => each !== status);
}

export const poolSize = (legamon: Legamon, pool: Pool): number => poolOf(legamon, pool === 'focus' ? 'fd' : pool);

/** A pool never holds more dice than its size. */
export function regain(legamon: Legamon, pool: Pool, dice = 1): void {
  legamon[pool] = Math.min(poolSize(legamon, pool), legamon[pool] + dice);
}

/** The member of a team that a command names, and that must therefore exist. */
export function memberOf(team: Legamon[], id: string): Legamon {
  const member = team.find((legamon) => legamon.id === id);
  if (!member) throw new Error(`${id} is not in the team`);
  return member;
}
