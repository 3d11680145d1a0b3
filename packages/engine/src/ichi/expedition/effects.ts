// What comes of an approach: each effect that the lore can name.
import type { Effect } from '../content/lore.ts';
import { leadOf } from '../legamon.ts';
import { tellRumour } from '../month/rumour.ts';
import { gain, injure, isHelpless, payMoney, payXp, XP } from '../rewards.ts';
import { healOneDie } from './camp.ts';
import { befriend } from './character.ts';
import { endEncounter } from './day.ts';
import { findManual, findRemnant, helpHomesteader, mislay } from './finds.ts';
import { fightPeople } from './opposition.ts';
import { delay, shortcut } from './pace.ts';
import { becomeStuck } from './stuck.ts';
import type { Trip } from './trip.ts';
import { fightWild } from './wild.ts';

/** Only a battle makes a legamon faint, so the trail leaves it 1 hp. */
function touchLead({ move, seat, trainer }: Trip, what: 'poison' | 'bond' | 'hurt', hp = 0): void {
  const lead = leadOf(trainer.team);
  const amount = what === 'hurt' ? Math.max(0, Math.min(hp, lead.hp - 1)) : 1;
  if (what === 'hurt') lead.hp -= amount;
  if (what === 'bond') lead.bond += amount;
  if (what === 'poison' && !lead.statuses.includes('poison')) lead.statuses.push('poison');
  move.tell([seat], { type: 'befell', seat, name: lead.name, what, amount });
}

function takeEffect(trip: Trip, effect: Effect, helper: string | null): unknown {
  const { move, seat } = trip;
  switch (effect.is) {
    case 'overcome':
      return payXp(move, seat, XP.obstacle, 'obstacle', helper);
    case 'helped':
      return helpHomesteader(trip);
    case 'remnant':
      return findRemnant(trip, helper);
    case 'friend':
      return befriend(trip, helper);
    case 'injury':
      return injure(move, seat);
    case 'delay':
      return delay(trip);
    case 'shortcut':
      return shortcut(trip);
    case 'poison':
    case 'bond':
      return touchLead(trip, effect.is);
    case 'hurt':
      return touchLead(trip, 'hurt', effect.hp);
    case 'heal':
      return healOneDie(trip);
    case 'loseItem':
      return mislay(trip);
    case 'rumour':
      return tellRumour(move, seat);
    case 'manual':
      return findManual(trip);
    case 'money':
      return payMoney(move, seat, effect.amount, 'trail');
    case 'item':
      return gain(move, seat, effect.item, effect.count);
    // These end the encounter, so `befall` keeps them for last.
    case 'pit':
    case 'taken':
    case 'battle':
      return null;
    default:
      return effect satisfies never;
  }
}

/** `helper` is the legamon that earns any XP. */
export function befall(trip: Trip, effects: Effect[], helper: string | null): void {
  for (const effect of effects) takeEffect(trip, effect, helper);
  const foe = effects.find((effect) => effect.is === 'battle')?.foe;
  if (effects.some(({ is }) => is === 'pit')) becomeStuck(trip, 'pit');
  else if (effects.some(({ is }) => is === 'taken')) becomeStuck(trip, 'bandits');
  else if (!foe || isHelpless(trip.trainer)) endEncounter(trip);
  else if (foe === 'wild' || foe === 'angry') fightWild(trip, foe === 'angry');
  else fightPeople(trip, foe);
}
