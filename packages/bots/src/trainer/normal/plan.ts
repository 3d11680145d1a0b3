// Finding the best way to open a battle.
import { actionOdds, type Battle, type Fighter, isSpecialAttack, type Rulings } from '@monster-trainer/engine/trainer';
import { beforeInitiative, supposedBattle } from '../initiative.ts';
import { forecast, type Plan } from './forecast.ts';

/** An Attack ends things sooner, with fewer wounds, so anything else has to be this much better. */
const LEAST_GAIN = 0.005;
/** How many rounds to give to Outflanks: one try, then a few if one is worth it or nearly so. */
const OUTFLANK_ROUNDS = [1, 3, 8];
const NEARLY = 0.02;
const LEAST_OUTFLANK = 0.15;

/** The home side's best plan, built up a part at a time, and its chance of winning. */
export function bestPlan(rulings: Rulings, battle: Battle): { plan: Plan; chance: number } {
  let plan: Plan = { special: false, outflanksUntil: 0 };
  let chance = forecast(rulings, battle, plan);
  const gainOf = (change: Partial<Plan>): number => {
    if (chance > 1 - LEAST_GAIN) return -1;
    const tried = { ...plan, ...change };
    const gain = forecast(rulings, battle, tried) - chance;
    if (gain > LEAST_GAIN) [plan, chance] = [tried, chance + gain];
    return gain;
  };
  if (isSpecialAttack(battle.home.monster.special) && !battle.home.specialUsed) gainOf({ special: true });
  // The Advantage is not worth planning for when it is out of reach, or held against a foe that never takes it.
  const safe = battle.advantage === 'home' && battle.kind === 'wild';
  const catches = plan.special && battle.home.monster.special === 'catching';
  if (safe || (!catches && actionOdds(rulings, battle, 'home', 'outflank').chance < LEAST_OUTFLANK))
    return { plan, chance };
  for (const rounds of OUTFLANK_ROUNDS) {
    const gain = gainOf({ outflanksUntil: battle.round + rounds - (plan.special ? 0 : 1) });
    if (gain < (rounds === 1 ? -NEARLY : LEAST_GAIN)) break;
  }
  return { plan, chance };
}

/** The home side's chance with its best plan, before the roll for who acts first. */
export function plannedChance(rulings: Rulings, home: Fighter, away: Fighter): number {
  return beforeInitiative(rulings, supposedBattle(home, away), (battle) => bestPlan(rulings, battle).chance);
}
