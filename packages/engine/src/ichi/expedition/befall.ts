// What comes of an approach: its effects, and then whatever ends the meeting.

import type { Effect } from '../content/lore.ts';
import { sharersOf } from '../party/shares.ts';
import { isHelpless } from '../rewards.ts';
import type { ExpeditionContext } from './context.ts';
import { endEncounter } from './day.ts';
import { takeEffect } from './effects.ts';
import { meet } from './meeting.ts';
import { fightPeople } from './opposition.ts';
import { becomeStuck } from './stuck.ts';
import { fightThreat } from './threat.ts';
import { fightWild } from './wild.ts';

/** `helper` is the legamon that earns any XP. */
export function befall(context: ExpeditionContext, effects: Effect[], helper: string | null): void {
  const { leg, hidden } = context.expedition;
  for (const effect of effects) {
    for (const sharer of sharersOf(context, effect)) takeEffect(sharer, effect, sharer === context ? helper : null);
  }
  // A storyline's effect may have begun a battle or a meeting of its own.
  if (context.expedition.leg !== leg || !context.trainer.expedition) return;
  const has = (is: Effect['is']) => effects.some((effect) => effect.is === is);
  const { foe, species } = effects.find((effect) => effect.is === 'battle') ?? {};
  const next = effects.find((effect) => effect.is === 'next')?.scene;
  if (has('pit') || has('taken')) {
    becomeStuck(context, has('pit') ? 'pit' : 'bandits');
    if (context.trainer.expedition) endEncounter(context);
  } else if (isHelpless(context.trainer)) endEncounter(context);
  else if (has('showdown')) fightThreat(context);
  else if (foe === 'wild' || foe === 'angry') fightWild(context, foe === 'angry', species);
  else if (foe) fightPeople(context, foe);
  else if (next && leg.at === 'meeting' && hidden.scene)
    meet(context, leg.meeting.kind, hidden.scene.id, { picture: leg.meeting.picture, ...next }, leg.meeting.look);
  else endEncounter(context);
}
