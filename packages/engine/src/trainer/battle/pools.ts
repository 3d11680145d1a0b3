// The dice that each side of a battle rolls.
import { matchUp, type Stats } from '../monster.ts';
import type { Pool } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { type Battle, isLastCapture, isSpecialAttack, otherSide, type Side, SPECIAL_ATTACKS } from './battle.ts';

type BattleStat = 'attacking' | 'defending' | 'dashing' | 'wildness';

/** Spelled out, because a computed key makes this the slowest step of a forecast. */
function plainPool({ attacking, defending, dashing, wildness }: Stats, stat: BattleStat): Pool {
  switch (stat) {
    case 'attacking':
      return { attacking };
    case 'defending':
      return { defending };
    case 'dashing':
      return { dashing };
    case 'wildness':
      return { wildness };
  }
}

/** A stat, with what the enemy's Special attack has done to it. */
export function statPool(battle: Battle, side: Side, stat: BattleStat): Pool {
  const { monster, suffered } = battle[side];
  const { special } = battle[otherSide(side)].monster;
  const pool = plainPool(monster.stats, stat);
  if (suffered > 0 && isSpecialAttack(special) && SPECIAL_ATTACKS[special] === stat) {
    pool[special] = stat === 'wildness' ? suffered : -suffered;
  }
  return pool;
}

function fightingPool(rulings: Rulings, battle: Battle, side: Side, stat: 'attacking' | 'defending'): Pool {
  const { monster } = battle[side];
  const edge = matchUp(monster.type, battle[otherSide(side)].monster.type);
  const pool = statPool(battle, side, stat);
  if (edge !== 0) pool.type = edge;
  if (edge > 0 && monster.special === 'predator') pool.predator = monster.stats.special;
  if (battle.advantage === side) pool.advantage = rulings.advantageDice;
  return pool;
}

/** The acting side's pool, and the one against it. */
export type Pools = [own: Pool, against: Pool];

export const attackPools = (rulings: Rulings, battle: Battle, side: Side): Pools => [
  fightingPool(rulings, battle, side, 'attacking'),
  fightingPool(rulings, battle, otherSide(side), 'defending'),
];

export const dashPools = (battle: Battle, side: Side): Pools => [
  statPool(battle, side, 'dashing'),
  statPool(battle, otherSide(side), 'dashing'),
];

export function capturePools(rulings: Rulings, battle: Battle): Pools {
  const { home, away } = battle;
  const own: Pool = { training: home.training ?? 0 };
  if (home.monster.special === 'catching' && away.suffered > 0) own.catching = away.suffered;
  if (isLastCapture(battle)) return [own, { base: away.monster.base ?? 0 }];
  return [own, { health: away.monster.health * rulings.captureDicePerHealth }];
}

/** Wildness against Training. Null when there is nothing to roll: no Trainer, or no Wildness. */
export function obediencePools(battle: Battle, side: Side): Pools | null {
  const { training } = battle[side];
  const wildness = statPool(battle, side, 'wildness');
  return training === null || !(wildness.wildness || wildness.provoking) ? null : [wildness, { training }];
}

export const specialPool = (battle: Battle, side: Side): Pool => {
  const { special, stats } = battle[side].monster;
  return { [special]: stats.special };
};

/** What a hit adds to its margin. */
export const extraDamage = (rulings: Rulings, battle: Battle): number =>
  battle.round >= rulings.fierceRound ? rulings.fierceDamage : 0;

/** The dice that a Special attack's successes take or add. A stat keeps 1d. Stunning is strong enough with no bonus. */
export function specialEffect(rulings: Rulings, battle: Battle, side: Side, hits: number): number {
  const { special } = battle[side].monster;
  const dice = hits > 0 && special !== 'stunning' ? hits + rulings.specialBonus : hits;
  if (!isSpecialAttack(special) || special === 'provoking') return dice;
  return Math.min(dice, battle[otherSide(side)].monster.stats[SPECIAL_ATTACKS[special]] - 1);
}
