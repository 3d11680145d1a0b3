// The opening of a battle: Special attacks and Outflanks branch it, until both sides settle into a race of Attacks.
import { successChances } from '@monster-trainer/engine/core';
import {
  actionOdds,
  afterSpecial,
  type Battle,
  type BattleAction,
  chanceToObey,
  extraDamage,
  type Fighter,
  otherSide,
  passed,
  type Rulings,
  rivalTactics,
  type Side,
  specialEffect,
  wildAction,
} from '@monster-trainer/engine/trainer';
import { attackOf, certainly, type Health, race, wound } from './race.ts';
import { remembered } from './remembered.ts';

/** How the home side opens. Whenever neither applies, it attacks. */
export interface Plan {
  /** Whether it begins with its Special attack. */
  special: boolean;
  /** The last round in which it tries an Outflank while it lacks the Advantage. */
  outflanksUntil: number;
}

interface Branch {
  /** Its Monsters stay at the Health they began the forecast with: `healths` has their wounds since. */
  battle: Battle;
  healths: Record<Side, Health>;
  /** The chance of coming this way. */
  weight: number;
  /** 1 if an Attack led here. */
  attacks: 0 | 1;
}

/** A branch less likely than this goes straight to the race, which bounds the work. */
const LEAST_WEIGHT = 0.008;
/** A Special attack's results are gathered into bands at least this likely. */
const LEAST_BAND = 0.25;

export function plannedAction({ home, advantage, round }: Battle, plan: Plan): BattleAction {
  if (plan.special && !home.specialUsed) return 'specialAttack';
  return advantage !== 'home' && round <= plan.outflanksUntil ? 'outflank' : 'attack';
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

const tacticsOf = /* @__PURE__ */ remembered((rulings, battle) => rivalTactics(rulings, battle, 'away'));

const outflanksOf = /* @__PURE__ */ remembered((rulings, battle) => ({
  home: actionOdds(rulings, battle, 'home', 'outflank').chance,
  away: actionOdds(rulings, battle, 'away', 'outflank').chance,
}));

const meanOf = (health: Health): number => Math.round(health.reduce((sum, chance, points) => sum + chance * points, 0));

function nextAction(rulings: Rulings, { battle, healths }: Branch, plan: Plan): BattleAction {
  if (battle.next === 'home') return plannedAction(battle, plan);
  if (battle.kind === 'wild') return wildAction(rulings, battle);
  return tacticsOf(rulings, battle)(meanOf(healths.away), meanOf(healths.home));
}

/** The branches that one action leads to, by what their tactics and odds depend on. */
type Branches = Map<number, Branch>;

function mixed(one: Health, other: Health, share: number): Health {
  return one === other ? one : one.map((chance, points) => chance + ((other[points] ?? 0) - chance) * share);
}

const specialDone = (fighter: Fighter, foe: Fighter): number => (fighter.specialUsed ? foe.suffered + 1 : 0);

/** Branches that differ only in wounds are merged, or a tug of war over the Advantage would double them each action. */
function add(branches: Branches, branch: Branch): void {
  if (branch.weight < 1e-9) return;
  const { home, away, advantage } = branch.battle;
  const stance =
    (specialDone(home, away) * 1000 + specialDone(away, home)) * 3 + (advantage ? (advantage === 'home' ? 1 : 2) : 0);
  const key = stance * 2 + branch.attacks;
  const twin = branches.get(key);
  if (!twin) {
    branches.set(key, branch);
    return;
  }
  twin.weight += branch.weight;
  const share = branch.weight / twin.weight;
  twin.healths = {
    home: mixed(twin.healths.home, branch.healths.home, share),
    away: mixed(twin.healths.away, branch.healths.away, share),
  };
}

/** Adds the outcome of an action that wounds nobody. */
function lead(next: Branches, { healths, weight }: Branch, chance: number, after: Battle): void {
  if (chance > 0) add(next, { battle: passed(after), healths, weight: weight * chance, attacks: 0 });
}

/** Plays one action of a branch into `next`. Returns the chance of the wins that need no more following. */
function follow(rulings: Rulings, branch: Branch, plan: Plan, next: Branches): number {
  const { battle, healths, weight } = branch;
  if (weight < LEAST_WEIGHT) return weight * race(rulings, battle, healths);
  const side = battle.next;
  switch (nextAction(rulings, branch, plan)) {
    case 'specialAttack': {
      const obeys = chanceToObey(battle, side);
      for (const { hits, chance } of bandsOf(battle[side].monster.stats.special)) {
        lead(next, branch, obeys * chance, afterSpecial(battle, side, specialEffect(rulings, battle, side, hits)));
      }
      lead(next, branch, 1 - obeys, battle);
      return 0;
    }
    case 'outflank': {
      const chance = outflanksOf(rulings, battle)[side];
      lead(next, branch, chance, { ...battle, advantage: side });
      lead(next, branch, 1 - chance, battle);
      return 0;
    }
    case 'escape':
      lead(next, branch, 1 - actionOdds(rulings, battle, side, 'escape').chance, battle);
      return 0;
    case 'attack':
    case 'capture': {
      // Tactics that have once preferred an Attack go on preferring it, and a wild Monster has no opening to play.
      if (branch.attacks > 0 || (side === 'home' && battle.kind === 'wild'))
        return weight * race(rulings, battle, healths);
      const foe = otherSide(side);
      const wounded = [...healths[foe]];
      const felled = wound(wounded, attackOf(rulings, battle, side), extraDamage(rulings, battle));
      const standing = wounded.map((chance) => chance / (1 - felled));
      const after = side === 'home' ? { home: healths.home, away: standing } : { home: standing, away: healths.away };
      add(next, { battle: passed(battle), healths: after, weight: weight * (1 - felled), attacks: 1 });
      return side === 'home' ? weight * felled : 0;
    }
  }
}

/** The home side's chance of winning if it follows a plan. */
export function forecast(rulings: Rulings, battle: Battle, plan: Plan): number {
  const healths = { home: certainly(battle.home.monster.health), away: certainly(battle.away.monster.health) };
  let branches: Branch[] = [{ battle, healths, weight: 1, attacks: 0 }];
  let won = 0;
  while (branches.length > 0) {
    const next: Branches = new Map();
    for (const branch of branches) won += follow(rulings, branch, plan, next);
    branches = [...next.values()].filter((branch) => branch.battle.round <= rulings.lastBattleRound);
  }
  return Math.min(1, Math.max(0, won));
}
