// The dice that each side of a battle rolls.
import { matchUp, type Stats } from '../monster.ts';
import { half, halved, type Pool, sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { type Battle, isSpecialAttack, otherSide, type Side, SPECIAL_ATTACKS } from './battle.ts';
import type { BattleAction, Play } from './commands.ts';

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

/** A stat, with what the battle has done to it. */
export function statPool(battle: Battle, side: Side, stat: BattleStat): Pool {
  const { monster, suffered, wearied } = battle[side];
  const { special } = battle[otherSide(side)].monster;
  const pool = plainPool(monster.stats, stat);
  if (stat === 'defending' && wearied > 0) pool.tired = -wearied;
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

/** Each use halves a Special attack's dice for the rest of the battle. */
function specialPool(battle: Battle, side: Side): Pool {
  const { monster, specialUses } = battle[side];
  const dice = monster.stats.special;
  const left = Math.ceil(dice / 2 ** specialUses);
  return left < dice ? { [monster.special]: dice, tired: left - dice } : { [monster.special]: dice };
}

function capturePools({ home, away }: Battle): Pools {
  const { health, stats, base, legendary } = away.monster;
  const own: Pool = { training: home.training ?? 0 };
  if (health < stats.health) own.wounds = stats.health - health;
  if (home.monster.special === 'catching' && away.suffered > 0) own.catching = away.suffered;
  return [own, { health, base: base ?? 0, ...(legendary && { wildness: half(stats.wildness) }) }];
}

/** The dice that going wild adds. */
export const wildDice = (battle: Battle, side: Side): number => sizeOf(statPool(battle, side, 'wildness'));

/** Wildness against half of Training, rolled before a Monster goes wild. */
export const obediencePools = (battle: Battle, side: Side): Pools => [
  statPool(battle, side, 'wildness'),
  halved({ training: battle[side].training ?? 0 }),
];

/** A side's own pool when its move makes no difference to it. */
function movePool(rulings: Rulings, battle: Battle, side: Side, { type, wild }: Play): Pool {
  const pool =
    type === 'attack'
      ? fightingPool(rulings, battle, side, 'attacking')
      : type === 'specialAttack'
        ? specialPool(battle, side)
        : statPool(battle, side, 'dashing');
  if (wild) pool.wildness = wildDice(battle, side);
  return pool;
}

/**
 * What a move rolls against the enemy's, which is null if theirs was lost. A Special attack rolls against no dice, and
 * a Guard rolls only within the Attack that it meets.
 */
export function poolsOf(rulings: Rulings, battle: Battle, side: Side, play: Play, theirs: Play | null): Pools {
  const foe = otherSide(side);
  const met: BattleAction | undefined = theirs?.type;
  const own = movePool(rulings, battle, side, play);
  switch (play.type) {
    case 'attack': {
      const defending = fightingPool(rulings, battle, foe, 'defending');
      return [own, met === 'guard' ? defending : halved(defending)];
    }
    case 'guard':
      return theirs?.type === 'attack'
        ? [fightingPool(rulings, battle, side, 'defending'), movePool(rulings, battle, foe, theirs)]
        : [{}, {}];
    case 'outflank': {
      if (theirs?.type === 'outflank') return [own, movePool(rulings, battle, foe, theirs)];
      const dashing = statPool(battle, foe, 'dashing');
      return [own, met === 'attack' ? dashing : halved(dashing)];
    }
    case 'specialAttack':
      return [met === 'attack' ? halved(own) : own, {}];
    case 'capture':
      return capturePools(battle);
    case 'escape': {
      const dashing = statPool(battle, foe, 'dashing');
      return [own, met === 'outflank' ? dashing : halved(dashing)];
    }
  }
}

/** No blow takes more than half of a Monster's full Health. */
export const heaviestBlow = ({ monster }: Battle[Side]): number => half(monster.stats.health);

/** The dice that a Special attack's successes take or add. A stat keeps 1d. */
export function specialEffect(battle: Battle, side: Side, hits: number): number {
  const { special } = battle[side].monster;
  if (!isSpecialAttack(special) || special === 'provoking') return hits;
  return Math.min(hits, sizeOf(statPool(battle, otherSide(side), SPECIAL_ATTACKS[special])) - 1);
}

/** The dice of Defending that a Guard loses by meeting no Attack. It keeps 1d. */
export const guardFatigue = (rulings: Rulings, battle: Battle, side: Side): number =>
  Math.min(rulings.guardFatigue, sizeOf(statPool(battle, side, 'defending')) - 1);

/** What a Provoked Monster loses at the end of each later round. It is never its last Health. */
export function thrashing(rulings: Rulings, battle: Battle, side: Side): number {
  if (battle[otherSide(side)].monster.special !== 'provoking') return 0;
  const { suffered, monster } = battle[side];
  return Math.max(0, Math.min(Math.ceil(suffered / rulings.provokedDivisor), monster.health - 1));
}
