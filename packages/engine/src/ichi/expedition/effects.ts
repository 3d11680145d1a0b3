// What comes of an approach: each effect that the lore can name.
import type { Effect } from '../content/lore.ts';
import { leadOf } from '../legamon.ts';
import { tellRumour } from '../month/rumour.ts';
import { gain, injure, isHelpless, payMoney, payXp, XP } from '../rewards.ts';
import { healOneDie } from './camp.ts';
import { befriend } from './character.ts';
import type { ExpeditionContext } from './context.ts';
import { endEncounter } from './day.ts';
import { findManual, findRemnant, helpHomesteader, mislay } from './finds.ts';
import { meet } from './meeting.ts';
import { fightPeople } from './opposition.ts';
import { delay, shortcut } from './pace.ts';
import { FOLK } from './plots/folk.ts';
import { STORY } from './plots/story.ts';
import { becomeStuck } from './stuck.ts';
import { fightWild } from './wild.ts';

/** Only a battle makes a legamon faint, so the trail leaves it 1 hp. */
function touchLead({ move, seat, trainer }: ExpeditionContext, what: 'poison' | 'bond' | 'hurt', hp = 0): void {
  const lead = leadOf(trainer.team);
  const amount = what === 'hurt' ? Math.max(0, Math.min(hp, lead.hp - 1)) : 1;
  if (what === 'hurt') lead.hp -= amount;
  if (what === 'bond') lead.bond += amount;
  if (what === 'poison' && !lead.statuses.includes('poison')) lead.statuses.push('poison');
  move.tell([seat], { type: 'befell', seat, name: lead.name, what, amount });
}

function takeEffect(context: ExpeditionContext, effect: Effect, helper: string | null): unknown {
  const { move, seat } = context;
  switch (effect.is) {
    case 'overcome':
      return payXp(move, seat, XP.obstacle, 'obstacle', helper);
    case 'helped':
      return helpHomesteader(context);
    case 'remnant':
      return findRemnant(context, helper);
    case 'friend':
      return befriend(context, helper);
    case 'injury':
      return injure(move, seat);
    case 'delay':
      return delay(context);
    case 'shortcut':
      return shortcut(context);
    case 'poison':
    case 'bond':
      return touchLead(context, effect.is);
    case 'hurt':
      return touchLead(context, 'hurt', effect.hp);
    case 'heal':
      return healOneDie(context);
    case 'loseItem':
      return mislay(context);
    case 'rumour':
      return tellRumour(move, seat);
    case 'manual':
      return findManual(context);
    case 'money':
      return payMoney(move, seat, effect.amount, 'trail');
    case 'item':
      return gain(move, seat, effect.item, effect.count);
    case 'story':
      return STORY.enact?.(context, effect.deed, helper);
    case 'folk':
      return FOLK.enact?.(context, effect.deed, helper);
    case 'wear':
    case 'soothe':
    // These end the encounter, so `befall` keeps them for last.
    case 'pit':
    case 'taken':
    case 'battle':
    case 'next':
      return null;
    default:
      return effect satisfies never;
  }
}

/** `helper` is the legamon that earns any XP. */
export function befall(context: ExpeditionContext, effects: Effect[], helper: string | null): void {
  const { leg, hidden } = context.expedition;
  for (const effect of effects) takeEffect(context, effect, helper);
  if (context.expedition.leg !== leg) return;
  const next = effects.find((effect) => effect.is === 'next')?.scene;
  if (next && leg.at === 'meeting' && hidden.scene && !isHelpless(context.trainer)) {
    meet(context, leg.meeting.kind, hidden.scene.id, next, leg.meeting.look);
    return;
  }
  const foe = effects.find((effect) => effect.is === 'battle')?.foe;
  if (effects.some(({ is }) => is === 'pit')) becomeStuck(context, 'pit');
  else if (effects.some(({ is }) => is === 'taken')) becomeStuck(context, 'bandits');
  else if (!foe || isHelpless(context.trainer)) endEncounter(context);
  else if (foe === 'wild' || foe === 'angry') fightWild(context, foe === 'angry');
  else fightPeople(context, foe);
}
