// What a player may do in a battle.
import {
  actionOdds,
  attackPools,
  type Battle,
  type BattleAction,
  battleOf,
  capturePools,
  dashPools,
  extraDamage,
  isSpecialAttack,
  type Pools,
  type Rulings,
  SPECIAL_ATTACKS,
  specialPool,
} from '@monster-trainer/engine/trainer';
import { average, named } from '../../../../ui/text.ts';
import type { Deciding } from '../offers/offer.ts';
import { explainPool, specialEffectWords, TERMS } from '../terms.ts';
import type { Actions } from './action.ts';
import { rolled, score } from './dice.ts';

/** The player's battle, the side that acts in it, and the odds of an action there. */
function oddsOf(action: BattleAction, { game, seat }: Deciding) {
  const battle = battleOf(game, seat);
  if (!battle) throw new Error('There is no battle');
  const { rulings } = game;
  return { rulings, battle, side: battle.next, ...actionOdds(rulings, battle, battle.next, action) };
}

const against = ([own, foe]: Pools): string => `${explainPool(own)} against ${explainPool(foe)}`;

/** What else a Provoked foe does, when it is not a player's. */
function temperOf({ rivalsEnrage }: Rulings, { kind }: Battle): string {
  if (kind === 'wild') return ', and it stops trying to Escape';
  return kind === 'rival' && rivalsEnrage ? ', and it will only Attack' : '';
}

export const BATTLE_ACTIONS = {
  attack: {
    button({ type }, deciding) {
      const { rulings, battle, side, chance, effect } = oddsOf(type, deciding);
      const extra = extraDamage(rulings, battle);
      return {
        label: 'Attack',
        icon: 'attack',
        pool: against(attackPools(rulings, battle, side)),
        effect: `${average(effect)} damage on average${extra ? `, with +${extra} a hit` : ''}`,
        chance: { of: 'to hit', is: chance },
      };
    },
    hint: 'Damage wins battles, and nothing else would improve your chance as much.',
    series: 'fighting',
    events: {
      attacked: {
        log: ({ name, foe, damage, contest }) =>
          damage > 0
            ? `${named(name)} hits ${named(foe)} for ${damage} (${score(contest)}).`
            : `${named(foe)} holds off ${named(name)} (${score(contest)}).`,
        caption: ({ name, foe, damage }) => [
          `${name} attacks`,
          damage ? `${name} hits for ${damage}` : `${foe} blocks`,
        ],
      },
    },
  },

  specialAttack: {
    button({ type }, deciding) {
      const { rulings, battle, side, chance, effect } = oddsOf(type, deciding);
      const { special } = battle[side].monster;
      if (!isSpecialAttack(special)) return { label: 'Special attack', icon: 'special' };
      const change = `${special === 'provoking' ? 'Adds' : 'Takes'} ${average(effect)}d ${TERMS[SPECIAL_ATTACKS[special]]} on average`;
      return {
        label: `Special: ${TERMS[special]}`,
        icon: 'special',
        pool: `${explainPool(specialPool(battle, side))}, unopposed`,
        effect: special === 'provoking' ? change + temperOf(rulings, battle) : change,
        chance: { of: 'to work', is: chance },
      };
    },
    hint: 'It weakens the enemy for the whole battle, so it pays to use it early.',
    series: 'fighting',
    events: {
      usedSpecial: {
        log({ name, foe, special, dice, roll }) {
          const change = `${special === 'provoking' ? 'gains' : 'loses'} ${dice}d`;
          const effect =
            dice > 0 && isSpecialAttack(special)
              ? `${named(foe)} ${change} ${TERMS[SPECIAL_ATTACKS[special]]}`
              : 'nothing comes of it';
          return `${named(name)} uses ${TERMS[special]} (${rolled(roll)}): ${effect}.`;
        },
        caption: ({ name, foe, special, dice }) => [
          `${name} uses ${TERMS[special]}`,
          dice ? `${foe}: ${specialEffectWords(special, dice)}` : `${foe} shrugs it off`,
        ],
        sound: ({ dice }) => (dice > 0 ? 'special' : 'bad'),
      },
    },
  },

  outflank: {
    button({ type }, deciding) {
      const { rulings, battle, side, chance } = oddsOf(type, deciding);
      return {
        label: 'Outflank',
        icon: 'outflank',
        pool: against(dashPools(battle, side)),
        effect: `+${rulings.advantageDice}d Attacking and Defending`,
        chance: { of: 'to work', is: chance },
      };
    },
    hint: 'The Advantage adds dice to every roll that follows, and you are quick enough to take it.',
    series: 'fighting',
    events: {
      outflanked: {
        log: ({ name, foe, won, contest }) =>
          `${named(name)} ${won ? 'wins the Advantage' : `fails to outflank ${named(foe)}`} (${score(contest)}).`,
        caption: ({ name, foe, won }) => [
          `${name} tries to Outflank`,
          won ? `${name} has the Advantage` : `${foe} keeps up`,
        ],
        sound: () => 'whoosh',
      },
    },
  },

  escape: {
    button({ type }, deciding) {
      const { battle, side, chance } = oddsOf(type, deciding);
      return {
        label: 'Escape',
        icon: 'exit',
        pool: against(dashPools(battle, side)),
        effect: battle.kind === 'wild' ? 'Ends the battle' : 'Counts as a loss',
        chance: { of: 'to get away', is: chance },
      };
    },
    hint: 'This battle is all but lost. Leaving now saves Health for the next.',
    series: 'escaping',
    events: {
      triedEscape: {
        log: ({ name, won, contest }) => `${named(name)} ${won ? 'escapes' : 'fails to escape'} (${score(contest)}).`,
        caption: ({ name, won }) => [`${name} tries to Escape`, won ? `${name} gets away` : `${name} is cut off`],
        sound: () => 'whoosh',
      },
    },
  },

  capture: {
    button({ type }, deciding) {
      const { rulings, battle, chance } = oddsOf(type, deciding);
      return {
        label: 'Capture',
        icon: 'capture',
        pool: against(capturePools(rulings, battle)),
        effect: 'It joins your team',
        chance: { of: 'to catch', is: chance },
      };
    },
    hint: 'The odds of a catch are good enough, and a catch gives the marks as well.',
    series: 'fighting',
    events: {
      triedCapture: {
        log: ({ foe, won, contest }, who) =>
          `${who} throws the lasso: ${won ? 'it holds' : `${named(foe)} slips free`} (${score(contest)}).`,
        caption: ({ foe, won }, who) => [`${who} throws the net`, won ? 'The net holds!' : `${foe} slips the net`],
        sound: () => 'whoosh',
      },
    },
  },

  letGo: {
    button: () => ({ label: 'Let it go', icon: 'exit', effect: 'Take the marks, and no more' }),
    hint: 'You have no use for this one.',
    irreversible: true,
  },

  autoBattle: {
    button: () => ({ label: 'Auto-battle', icon: 'bot', effect: 'A bot plays the rest of this fight' }),
    hint: 'A bot can finish this fight for you.',
    listed: true,
  },
} satisfies Partial<Actions>;
