// What a player may do in a battle.
import {
  type Battle,
  battleOf,
  isSpecialAttack,
  type Play,
  playOdds,
  poolsOf,
  SPECIAL_ATTACKS,
  type Stat,
  sideOf,
} from '@monster-trainer/engine/trainer';
import { average, named } from '../../../../ui/text.ts';
import { wordAttack, wordCapture, wordCounter, wordEscape, wordOutflank, wordSpecial } from '../blows.ts';
import type { Deciding, Wording } from '../offers/offer.ts';
import { MOVE_NAMES, poolSize, TERMS } from '../terms.ts';
import type { Actions } from './action.ts';

function fightOf({ game, seat }: Deciding) {
  const battle = battleOf(game, seat);
  if (!battle) throw new Error('There is no battle');
  const side = sideOf(battle, seat);
  return { rulings: game.rulings, battle, side, monster: battle[side].monster };
}

/** A move whose odds stand in the table beside it, so that its words need only give its dice and say what it does. */
function fightingMove(play: Play, deciding: Deciding, stat: Stat, effect: string): Wording {
  const { rulings, battle, side, monster } = fightOf(deciding);
  // A Guard rolls only against an Attack, and no other move loses dice to a Guard.
  const [own] = poolsOf(rulings, battle, side, play, { type: play.type === 'guard' ? 'attack' : 'guard' });
  return { label: MOVE_NAMES[play.type], pool: poolSize(own), flavour: monster.lore?.[stat] || undefined, effect };
}

/** A move that would end the battle. The enemy's comes first. */
function closingMove(play: Play, deciding: Deciding, goal: string): Wording {
  const { rulings, battle, side } = fightOf(deciding);
  const { chance, taken } = playOdds(rulings, battle, side, play);
  return { label: MOVE_NAMES[play.type], chance: { of: goal, is: chance }, effect: `take ${average(taken)}` };
}

const ESCAPES: Record<Battle['kind'], string> = {
  wild: 'to flee',
  rival: 'to concede',
  duel: 'to concede',
  title: 'to concede',
};

const hintFor = (reason: string) => (play: Play) =>
  play.wild ? `${reason} Its Wildness dice are worth the risk that it will not obey.` : reason;

export const BATTLE_ACTIONS = {
  attack: {
    button: (play, deciding) => fightingMove(play, deciding, 'attacking', 'Heavy damage'),
    hint: hintFor('It hits hardest unless they Guard, and it spoils an Outflank or a Special.'),
    series: 'fighting',
    events: { attacked: { log: (event, _, context) => wordAttack(event, context) } },
  },

  guard: {
    button: (play, deciding) => fightingMove(play, deciding, 'defending', 'Hits back, or tires'),
    hint: 'It meets an Attack with all your Defending, and hits back. Against anything else it tires you.',
    series: 'fighting',
    events: {
      countered: { log: wordCounter },
      wearied: { log: ({ name, dice }) => `${named(name)} Guards in vain, and tires: −${dice}d Defending.` },
    },
  },

  outflank: {
    button(play, deciding) {
      const { rulings, battle, side } = fightOf(deciding);
      const effect = battle.advantage === side ? 'Light damage' : `Damage, +${rulings.advantageDice}d Advantage`;
      return fightingMove(play, deciding, 'dashing', effect);
    },
    hint: hintFor('It gets round a Guard, and the Advantage adds dice to your Attacking and Defending.'),
    series: 'fighting',
    events: { outflanked: { log: (event, _, context) => wordOutflank(event, context), sound: () => 'whoosh' } },
  },

  specialAttack: {
    button(play, deciding) {
      const { rulings, monster } = fightOf(deciding);
      const { special } = monster;
      if (!isSpecialAttack(special)) return { label: MOVE_NAMES.specialAttack };
      const effect =
        special === 'provoking'
          ? 'Damage every round'
          : `${rulings.specialDamage} damage, −${TERMS[SPECIAL_ATTACKS[special]]}`;
      const wording = fightingMove(play, deciding, 'special', effect);
      return { ...wording, label: TERMS[special], warning: 'Each use halves its dice.' };
    },
    hint: hintFor('What it does to the enemy lasts the whole battle, and only an Attack can spoil it.'),
    series: 'fighting',
    events: {
      usedSpecial: {
        log: (event, _, context) => wordSpecial(event, context),
        sound: ({ dice, damage }) => (dice + damage > 0 ? 'special' : 'bad'),
      },
      thrashed: { log: ({ name, damage }) => `Provoked, ${named(name)} thrashes about and loses ${damage}.` },
    },
  },

  capture: {
    button: (play, deciding) => closingMove(play, deciding, 'to catch'),
    hint: 'The odds are good enough, and a Monster that is knocked out cannot be caught.',
    series: 'fighting',
    events: { triedCapture: { log: wordCapture, sound: () => 'whoosh' } },
  },

  escape: {
    button: (play, deciding) => closingMove(play, deciding, ESCAPES[fightOf(deciding).battle.kind]),
    hint: 'This battle is all but lost. Leaving now saves Health for the next.',
    series: 'escaping',
    events: { triedEscape: { log: (event, _, context) => wordEscape(event, context), sound: () => 'whoosh' } },
  },

  autoBattle: {
    button: () => ({ label: 'Auto-battle', icon: 'bot', effect: 'A bot plays the rest of this fight' }),
    hint: 'A bot can finish this fight for you.',
  },
} satisfies Partial<Actions>;
