// The battle actions.
import {
  actionOdds,
  attackPools,
  type Battle,
  type BattleAction,
  capturePools,
  dashPools,
  extraDamage,
  isSpecialAttack,
  type Pools,
  type Rulings,
  SPECIAL_ATTACKS,
  specialPool,
} from '@monster-trainer/engine/trainer';
import { average, explainPool, TERMS } from '../terms.ts';
import type { Wording } from './offer.ts';

const against = ([own, foe]: Pools): string => `${explainPool(own)} against ${explainPool(foe)}`;

/** What else a Provoked foe does, when it is not a player's. */
function temperOf({ rivalsEnrage }: Rulings, { kind }: Battle): string {
  if (kind === 'wild') return ', and it stops trying to Escape';
  return kind === 'rival' && rivalsEnrage ? ', and it will only Attack' : '';
}

export function wordAction(rulings: Rulings, battle: Battle, action: BattleAction): Wording {
  const side = battle.next;
  const { chance: is, effect } = actionOdds(rulings, battle, side, action);
  switch (action) {
    case 'attack': {
      const extra = extraDamage(rulings, battle);
      const damage = `${average(effect)} damage on average${extra ? `, with +${extra} a hit` : ''}`;
      return {
        label: 'Attack',
        icon: 'attack',
        pool: against(attackPools(rulings, battle, side)),
        effect: damage,
        chance: { of: 'to hit', is },
      };
    }
    case 'specialAttack': {
      const { special } = battle[side].monster;
      if (!isSpecialAttack(special)) return { label: 'Special attack', icon: 'special' };
      const change = `${special === 'provoking' ? 'Adds' : 'Takes'} ${average(effect)}d ${TERMS[SPECIAL_ATTACKS[special]]} on average`;
      return {
        label: `Special: ${TERMS[special]}`,
        icon: 'special',
        pool: `${explainPool(specialPool(battle, side))}, unopposed`,
        effect: special === 'provoking' ? change + temperOf(rulings, battle) : change,
        chance: { of: 'to work', is },
      };
    }
    case 'outflank':
      return {
        label: 'Outflank',
        icon: 'outflank',
        pool: against(dashPools(battle, side)),
        effect: `+${rulings.advantageDice}d Attacking and Defending`,
        chance: { of: 'to work', is },
      };
    case 'escape':
      return {
        label: 'Escape',
        icon: 'exit',
        pool: against(dashPools(battle, side)),
        effect: battle.kind === 'wild' ? 'Ends the battle' : 'Counts as a loss',
        chance: { of: 'to get away', is },
      };
    case 'capture':
      return {
        label: 'Capture',
        icon: 'capture',
        pool: against(capturePools(rulings, battle)),
        effect: 'It joins your team',
        chance: { of: 'to catch', is },
      };
  }
}
