// A meeting: a scene put to the player, who chooses an approach to it.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Approach, Effect, Scene } from '../content/lore.ts';
import type { Move } from '../move.ts';
import { contextOf, type ExpeditionContext } from './context.ts';
import type { Meeting, Prospect } from './expedition.ts';
import { groundOf } from './ground.ts';
import { trailCheck } from './trail-checks.ts';

/** A portrait's seed for somebody who has none, the same at every meeting. */
export const lookOf = (name: string): number =>
  [...name].reduce((look, letter) => (look * 31 + letter.charCodeAt(0)) % 65521, 7);

const HARMS: Effect['is'][] = ['injury', 'delay', 'poison', 'loseItem', 'pit', 'taken', 'hurt', 'battle'];
const isHarm = (effect: Effect): boolean => (effect.is === 'money' ? effect.amount < 0 : HARMS.includes(effect.is));
const kindsOf = (effects: Effect[]): Effect['is'][] => [...new Set(effects.map(({ is }) => is))];

function prospectOf(
  context: ExpeditionContext,
  { label, needs, check, success, failure }: Approach,
  foreseen: boolean,
): Prospect {
  const { move, trainer, expedition } = context;
  const effects = [...success.effects, ...(failure?.effects ?? [])];
  return {
    label,
    needs: needs ? { ...needs } : null,
    check: check ? trailCheck(move.before, trainer, expedition, check, foreseen) : null,
    gains: kindsOf(effects.filter((effect) => !isHarm(effect))),
    risks: kindsOf(effects.filter(isHarm)),
    costs: kindsOf(success.effects.filter(isHarm)),
  };
}

/** Works out the checks of the meeting in hand. What the player is shown is what is rolled. */
export function weighProspects(context: ExpeditionContext): void {
  const { leg, hidden } = context.expedition;
  if (leg.at !== 'meeting' || !hidden.scene) return;
  const { id, approaches } = hidden.scene;
  const { researched, hazards } = groundOf(context);
  const foreseen = researched && hazards.some((hazard) => hazard.id === id);
  leg.meeting.prospects = approaches.map((approach) => prospectOf(context, approach, foreseen));
}

/** After a free command: a remedy may have raised a helper, or used up the fitting item. */
export function reweighMeeting(move: Move, seat: SeatId): void {
  if (move.game.trainers[seat]?.expedition) weighProspects(contextOf(move, seat));
}

export function meet(
  context: ExpeditionContext,
  kind: Meeting['kind'],
  id: string,
  { title, text, approaches, plant = false }: Scene & { plant?: boolean },
  look: number | null,
): void {
  const { move, seat, expedition } = context;
  expedition.hidden.scene = copyOf({ id, title, text, approaches });
  expedition.leg = { at: 'meeting', meeting: { kind, title, text, look, plant, prospects: [] } };
  weighProspects(context);
  move.tell([seat], { type: 'met', seat, kind, title, text });
}
