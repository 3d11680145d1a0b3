// How wild Monsters and rivals choose their actions. They read the battle, never the dice.
import { successChances } from '../../core/odds.ts';
import { sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { afterSpecial, type Battle, isSpecialAttack, otherSide, type Side } from './battle.ts';
import type { BattleAction } from './commands.ts';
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

const meanDamage = (rulings: Rulings, battle: Battle, by: Side): number =>
  Math.max(LEAST_DAMAGE, actionOdds(rulings, battle, by, 'attack').effect);

const raceOf = (rulings: Rulings, battle: Battle, side: Side, chance: number): Race => ({
  chance,
  dealt: meanDamage(rulings, battle, side),
  taken: meanDamage(rulings, battle, otherSide(side)),
});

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

/** `present` is the race as things stand. A Special attack changes one side's damage at most. */
function specialRaces(rulings: Rulings, battle: Battle, side: Side, present: Race): Race[] {
  const { special, stats } = battle[side].monster;
  return successChances(stats.special).map((chance, hits) => {
    const after = afterSpecial(battle, side, specialEffect(rulings, battle, side, hits));
    const weakened = special === 'stunning' || special === 'provoking';
    return {
      chance,
      dealt: special === 'skinning' ? meanDamage(rulings, after, side) : present.dealt,
      taken: weakened ? meanDamage(rulings, after, otherSide(side)) : present.taken,
    };
  });
}

function outflankRaces(rulings: Rulings, battle: Battle, side: Side, present: Race): Race[] {
  const { chance } = actionOdds(rulings, battle, side, 'outflank');
  const failed = { chance: 1 - chance, dealt: present.dealt, taken: present.taken };
  return [raceOf(rulings, { ...battle, advantage: side }, side, chance), failed];
}

/** A foe that is about as quick would only take the Advantage back, and could keep a rival busy for ever. */
function wouldOutflank(battle: Battle, side: Side): boolean {
  const [dashing, foeDashing] = dashPools(battle, side);
  return battle.advantage !== side && sizeOf(dashing) >= sizeOf(foeDashing) + OUTFLANK_LEAD;
}

/** Attacks, unless an action spent on a Special attack or the Advantage would improve the race. A rival never runs. */
export function rivalTactics(rulings: Rulings, battle: Battle, side: Side): Tactics {
  if (rulings.rivalsEnrage && isProvoked(battle, side)) return () => 'attack';
  const hasSpecial = isSpecialAttack(battle[side].monster.special) && !battle[side].specialUsed;
  const isQuicker = wouldOutflank(battle, side);
  if (!hasSpecial && !isQuicker) return () => 'attack';
  const present = raceOf(rulings, battle, side, 1);
  const attacks = [present];
  const specials = hasSpecial ? specialRaces(rulings, battle, side, present) : [];
  const outflanks = isQuicker ? outflankRaces(rulings, battle, side, present) : [];
  return (own, foe) => {
    const attack = standing(attacks, 0, own, foe);
    const special = standing(specials, 1, own, foe);
    if (standing(outflanks, 1, own, foe) > Math.max(attack, special)) return 'outflank';
    return special > attack ? 'specialAttack' : 'attack';
  };
}

export const rivalAction = (rulings: Rulings, battle: Battle, side: Side): BattleAction =>
  rivalTactics(rulings, battle, side)(battle[side].monster.health, battle[otherSide(side)].monster.health);
