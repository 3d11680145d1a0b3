// How wild Monsters and rivals choose their actions. They read the battle, never the dice.
import { successChances } from '../../core/odds.ts';
import type { BattleAction } from '../commands.ts';
import { sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { afterSpecial, type Battle, isSpecialAttack, otherSide, type Side } from './battle.ts';
import { actionOdds } from './odds.ts';
import { dashPools, specialEffect } from './pools.ts';

/** An action for any two Healths, all else being as it is. Bots ask it of every pair. */
export type Tactics = (ownHealth: number, foeHealth: number) => BattleAction;

const isProvoked = (battle: Battle, side: Side): boolean =>
  battle[otherSide(side)].monster.special === 'provoking' && battle[side].suffered > 0;

export function wildTactics(rulings: Rulings, battle: Battle): Tactics {
  const { away } = battle;
  const provoked = isProvoked(battle, 'away');
  return (health) =>
    health * rulings.fleeHealthDivisor <= away.monster.stats.health && !provoked ? 'escape' : 'attack';
}

export const wildAction = (rulings: Rulings, battle: Battle): BattleAction =>
  wildTactics(rulings, battle)(battle.away.monster.health, battle.home.monster.health);

/** The lead in Dashing at which an Outflank is likelier to work than not. */
const OUTFLANK_LEAD = 2;

/** Keeps a side that cannot hurt the other from dividing by zero. */
const LEAST_DAMAGE = 0.01;

/** A race of Attacks that an action may lead to: its chance, and the mean damage that each side then deals. */
interface Race {
  chance: number;
  dealt: number;
  taken: number;
}

function raceOf(rulings: Rulings, battle: Battle, side: Side, chance: number): Race {
  const damage = (by: Side) => Math.max(LEAST_DAMAGE, actionOdds(rulings, battle, by, 'attack').effect);
  return { chance, dealt: damage(side), taken: damage(otherSide(side)) };
}

/** From 0 to 1: how well a side stands in races that it joins `late` actions late. */
function standing(races: Race[], late: number, ownHealth: number, foeHealth: number): number {
  let sum = 0;
  for (const { chance, dealt, taken } of races) {
    const own = Math.max(1, foeHealth / dealt) + late;
    const foe = Math.max(1, ownHealth / taken);
    sum += chance * (foe / (own + foe));
  }
  return sum;
}

function specialRaces(rulings: Rulings, battle: Battle, side: Side): Race[] {
  const { monster, specialUsed } = battle[side];
  if (!isSpecialAttack(monster.special) || specialUsed) return [];
  return successChances(monster.stats.special).map((chance, hits) =>
    raceOf(rulings, afterSpecial(battle, side, specialEffect(rulings, battle, side, hits)), side, chance),
  );
}

function outflankRaces(rulings: Rulings, battle: Battle, side: Side): Race[] {
  // A foe that is about as quick would only take the Advantage back, and could keep a rival busy for ever.
  const [dashing, foeDashing] = dashPools(battle, side);
  if (battle.advantage === side || sizeOf(dashing) < sizeOf(foeDashing) + OUTFLANK_LEAD) return [];
  const { chance } = actionOdds(rulings, battle, side, 'outflank');
  return [raceOf(rulings, { ...battle, advantage: side }, side, chance), raceOf(rulings, battle, side, 1 - chance)];
}

/** Attacks, unless an action spent on a Special attack or the Advantage would improve the race. A rival never runs. */
export function rivalTactics(rulings: Rulings, battle: Battle, side: Side): Tactics {
  if (rulings.rivalsEnrage && isProvoked(battle, side)) return () => 'attack';
  const specials = specialRaces(rulings, battle, side);
  const outflanks = outflankRaces(rulings, battle, side);
  if (specials.length + outflanks.length === 0) return () => 'attack';
  const attacks = [raceOf(rulings, battle, side, 1)];
  return (own, foe) => {
    const attack = standing(attacks, 0, own, foe);
    const special = standing(specials, 1, own, foe);
    if (standing(outflanks, 1, own, foe) > Math.max(attack, special)) return 'outflank';
    return special > attack ? 'specialAttack' : 'attack';
  };
}

export const rivalAction = (rulings: Rulings, battle: Battle, side: Side): BattleAction =>
  rivalTactics(rulings, battle, side)(battle[side].monster.health, battle[otherSide(side)].monster.health);
