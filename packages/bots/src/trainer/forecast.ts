// The opening of a battle: Special attacks and Outflanks branch it, until both sides settle into a race of Attacks.
import { successChances } from '@monster-trainer/engine/core';
import {
  actionOdds,
  afterDamage,
  afterSpecial,
  type Battle,
  type BattleAction,
  chanceToObey,
  extraDamage,
  isSpecialAttack,
  otherSide,
  passed,
  type Rulings,
  rivalAction,
  type Side,
  specialEffect,
  wildAction,
} from '@monster-trainer/engine/trainer';
import { attackOf, certainly, type Health, race, wound } from './race.ts';

/** The home side's next action. After an Attack it keeps attacking; after the others it plays as a rival would. */
export type Plan = 'attack' | 'specialAttack' | 'outflank';

interface Branch {
  /** Its Healths are the means of `healths`, which is all that tactics need. */
  battle: Battle;
  healths: Record<Side, Health>;
  plan: Plan | null;
  /** The chance of coming this way. */
  weight: number;
  /** How many Attacks in a row led here. */
  attacks: number;
}

/** A branch less likely than this goes straight to the race, which bounds the work. */
const LEAST_WEIGHT = 0.02;
/** A Special attack's results are gathered into bands at least this likely. */
const LEAST_BAND = 0.2;

export function plansIn({ home, advantage }: Battle): Plan[] {
  const plans: Plan[] = ['attack'];
  if (isSpecialAttack(home.monster.special) && !home.specialUsed) plans.push('specialAttack');
  if (advantage !== 'home') plans.push('outflank');
  return plans;
}

function bandsOf(dice: number): { hits: number; chance: number }[] {
  const bands = [];
  let chance = 0;
  let sum = 0;
  let rest = 1;
  for (const [hits, exactly] of successChances(dice).entries()) {
    chance += exactly;
    sum += exactly * hits;
    rest -= exactly;
    if (hits < dice && (chance < LEAST_BAND || rest < LEAST_BAND / 2)) continue;
    bands.push({ hits: Math.round(sum / chance), chance });
    chance = 0;
    sum = 0;
  }
  return bands;
}

function nextAction(rulings: Rulings, { battle, plan }: Branch): BattleAction {
  if (battle.next === 'home') return plan ?? rivalAction(rulings, battle, 'home');
  return battle.kind === 'wild' ? wildAction(rulings, battle) : rivalAction(rulings, battle, 'away');
}

function afterAttack(rulings: Rulings, branch: Branch): number {
  const { battle, healths, plan, weight, attacks } = branch;
  const side = battle.next;
  const foe = otherSide(side);
  // Tactics that have once preferred an Attack go on preferring it, and a wild Monster has no opening to play.
  if (attacks > 0 || (side === 'home' && battle.kind === 'wild')) return race(rulings, battle, healths);
  const wounded = [...healths[foe]];
  const felled = wound(wounded, attackOf(rulings, battle, side), extraDamage(rulings, battle));
  const won = side === 'home' ? felled : 0;
  const stands = 1 - felled;
  if (stands < 1e-9) return won;
  const health = wounded.map((chance) => chance / stands);
  const mean = health.reduce((sum, chance, points) => sum + chance * points, 0);
  const next: Branch = {
    battle: passed(afterDamage(battle, side, battle[foe].monster.health - Math.round(mean))),
    healths: { ...healths, [foe]: health },
    plan,
    weight: weight * stands,
    attacks: 1,
  };
  return won + stands * chanceFrom(rulings, next);
}

function chanceFrom(rulings: Rulings, branch: Branch): number {
  const { battle, healths, weight } = branch;
  if (weight < LEAST_WEIGHT || battle.round > rulings.lastBattleRound) return race(rulings, battle, healths);
  const side = battle.next;
  const plan = side === 'home' ? null : branch.plan;
  const then = (chance: number, after: Battle) =>
    chance * chanceFrom(rulings, { battle: passed(after), healths, plan, weight: weight * chance, attacks: 0 });
  switch (nextAction(rulings, branch)) {
    case 'specialAttack': {
      const obeys = chanceToObey(battle, side);
      return bandsOf(battle[side].monster.stats.special).reduce(
        (sum, { hits, chance }) =>
          sum + then(obeys * chance, afterSpecial(battle, side, specialEffect(battle, side, hits))),
        obeys < 1 ? then(1 - obeys, battle) : 0,
      );
    }
    case 'outflank': {
      const { chance } = actionOdds(rulings, battle, side, 'outflank');
      return then(chance, { ...battle, advantage: side }) + then(1 - chance, battle);
    }
    case 'escape':
      return then(1 - actionOdds(rulings, battle, side, 'escape').chance, battle);
    case 'attack':
    case 'capture':
      return afterAttack(rulings, branch);
  }
}

/** The home side's chance of winning if it follows a plan. */
export function forecast(rulings: Rulings, battle: Battle, plan: Plan): number {
  const healths = { home: certainly(battle.home.monster.health), away: certainly(battle.away.monster.health) };
  return Math.min(1, Math.max(0, chanceFrom(rulings, { battle, healths, plan, weight: 1, attacks: 0 })));
}
