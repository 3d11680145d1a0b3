// The exact odds of each battle action.
import { chanceOfAtLeast, contestOdds, expectedOver } from '../../core/odds.ts';
import { sizeOf } from '../pool.ts';
import type { Rulings } from '../rulings.ts';
import type { Battle, Side } from './battle.ts';
import type { BattleAction } from './commands.ts';
import {
  attackPools,
  capturePools,
  dashPools,
  extraDamage,
  obediencePools,
  type Pools,
  specialEffect,
} from './pools.ts';

export const oddsOf = ([own, against]: Pools) => contestOdds(sizeOf(own), sizeOf(against));

export function chanceToObey(battle: Battle, side: Side): number {
  const pools = obediencePools(battle, side);
  return pools ? 1 - oddsOf(pools).win : 1;
}

export interface ActionOdds {
  /** The chance that the action works, obedience included. */
  chance: number;
  /** The mean damage of an Attack, or dice of a Special attack, failures included. 0 for the others. */
  effect: number;
}

export function actionOdds(rulings: Rulings, battle: Battle, side: Side, action: BattleAction): ActionOdds {
  switch (action) {
    case 'attack': {
      const obeys = chanceToObey(battle, side);
      const { win, margin } = oddsOf(attackPools(rulings, battle, side));
      return { chance: obeys * win, effect: obeys * (margin + win * extraDamage(rulings, battle)) };
    }
    case 'specialAttack': {
      const obeys = chanceToObey(battle, side);
      const dice = battle[side].monster.stats.special;
      return {
        chance: specialEffect(rulings, battle, side, 1) > 0 ? obeys * chanceOfAtLeast(dice, 1) : 0,
        effect: obeys * expectedOver(dice, (hits) => specialEffect(rulings, battle, side, hits)),
      };
    }
    case 'outflank':
      return { chance: chanceToObey(battle, side) * oddsOf(dashPools(battle, side)).win, effect: 0 };
    case 'escape':
      return { chance: oddsOf(dashPools(battle, side)).win, effect: 0 };
    case 'capture':
      return { chance: oddsOf(capturePools(rulings, battle)).win, effect: 0 };
  }
}
