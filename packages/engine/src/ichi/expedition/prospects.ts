// The odds and stakes of each approach to the meeting in hand. What the player is shown is what is rolled and paid.

import { copyOf } from '../../core/draft.ts';
import type { Approach, Effect, Result } from '../content/lore.ts';
import type { Move } from '../move.ts';
import { shareOf } from '../party/shares.ts';
import { withEndings } from '../staging/quests.ts';
import { aidsFor, NO_AIDS } from './aids.ts';
import { type ExpeditionContext, ownContextOf } from './context.ts';
import { stakesOf } from './effects.ts';
import type { Prospect } from './expedition.ts';
import { groundOf } from './ground.ts';
import { withRescue } from './rescue-scene.ts';
import { isSoothedTwice } from './threat.ts';
import { trailCheck } from './trail-checks.ts';

/** All that a result brings about. */
export const effectsIn = (context: ExpeditionContext, result: Result | undefined): Effect[] =>
  withRescue(context, withEndings(context, result?.effects ?? [])).map((effect) => shareOf(context, effect));

function prospectOf(context: ExpeditionContext, approach: Approach, foreseen: boolean): Prospect {
  const { move, trainer, expedition } = context;
  const { label, needs, check: tag, success, failure } = approach;
  const check = tag ? trailCheck(move.before, trainer, expedition, tag, foreseen) : null;
  if (check && needs?.is === 'soothed' && isSoothedTwice(context)) check.advantage = true;
  const stakes = (result?: Result) => effectsIn(context, result).flatMap((effect) => stakesOf(context, effect));
  return {
    label,
    needs: copyOf(needs ?? null),
    barred: needs?.is === 'soothed' && !expedition.threat?.soothed,
    check,
    aids: check ? aidsFor(move.before.rulings, trainer, check, needs) : { ...NO_AIDS },
    pass: stakes(success),
    fail: check ? stakes(failure) : [],
  };
}

export function weighMeeting(context: ExpeditionContext): void {
  const { leg, hidden } = context.expedition;
  if (leg.at !== 'meeting' || !hidden.scene) return;
  const { id, approaches } = hidden.scene;
  const { researched, hazards } = groundOf(context);
  const foreseen = researched && hazards.some((hazard) => hazard.id === id);
  leg.meeting.prospects = approaches.map((approach) => prospectOf(context, approach, foreseen));
}

/** After every move, since a remedy may have raised a helper, or used up the fitting item. */
export function weighMeetings(move: Move): void {
  for (const seat of move.concerned) if (move.game.trainers[seat]?.expedition) weighMeeting(ownContextOf(move, seat));
}
