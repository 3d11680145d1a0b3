// How wild Monsters and rivals choose their actions. They read the battle, never the dice.
import { expectedOver } from '../../core/odds.ts';
import type { BattleAction } from '../commands.ts';
import { sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import { afterSpecial, type Battle, isSpecialAttack, otherSide, type Side } from './battle.ts';
import { actionOdds } from './odds.ts';
import { dashPools, specialEffect } from './pools.ts';

export function wildAction(rulings: Rulings, { home, away }: Battle): BattleAction {
  const provoked = home.monster.special === 'provoking' && away.suffered > 0;
  const hurt = away.monster.health * rulings.fleeHealthDivisor <= away.monster.stats.health;
  return hurt && !provoked ? 'escape' : 'attack';
}

/** The lead in Dashing at which an Outflank is likelier to work than not. */
const OUTFLANK_LEAD = 2;

/** Keeps a side that cannot hurt the other from dividing by zero. */
const LEAST_DAMAGE = 0.01;

/** How many Attacks a side expects to need, at the present odds. */
function attacksToWin(rulings: Rulings, battle: Battle, side: Side): number {
  const damage = actionOdds(rulings, battle, side, 'attack').effect;
  return Math.max(1, battle[otherSide(side)].monster.health / Math.max(LEAST_DAMAGE, damage));
}

/** From 0 to 1: how well a side stands in a race, given the actions that it and its foe each need. */
const standing = (own: number, foe: number): number => foe / (own + foe);

/** How well a side stands in a race of Attacks that it joins one action late. */
const lateRace = (rulings: Rulings, battle: Battle, side: Side): number =>
  standing(attacksToWin(rulings, battle, side) + 1, attacksToWin(rulings, battle, otherSide(side)));

/** Attacks, unless an action spent on a Special attack or the Advantage would improve the race. A rival never runs. */
export function rivalAction(rulings: Rulings, battle: Battle, side: Side): BattleAction {
  const { monster, specialUsed } = battle[side];
  const own = attacksToWin(rulings, battle, side);
  const foe = attacksToWin(rulings, battle, otherSide(side));
  const worth: [BattleAction, number][] = [['attack', standing(own, foe)]];
  if (isSpecialAttack(monster.special) && !specialUsed) {
    const after = (hits: number) => afterSpecial(battle, side, specialEffect(battle, side, hits));
    worth.push(['specialAttack', expectedOver(monster.stats.special, (hits) => lateRace(rulings, after(hits), side))]);
  }
  // A foe that is about as quick would only take the Advantage back, and could keep a rival busy for ever.
  const [dashing, foeDashing] = dashPools(battle, side);
  if (battle.advantage !== side && sizeOf(dashing) >= sizeOf(foeDashing) + OUTFLANK_LEAD) {
    const { chance } = actionOdds(rulings, battle, side, 'outflank');
    const won = lateRace(rulings, { ...battle, advantage: side }, side);
    worth.push(['outflank', chance * won + (1 - chance) * standing(own + 1, foe)]);
  }
  return worth.reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
