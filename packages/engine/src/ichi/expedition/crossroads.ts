// The morning's choice: go on, or turn back.
import type { Rule } from '../move.ts';
import type { PlayerView } from '../view-types.ts';
import { comeHome, contextOf, type ExpeditionContext, expeditionAt } from './context.ts';
import { beginDay } from './day.ts';
import { climbOut } from './ruin.ts';

export const pressOn: Rule<'pressOn'> = {
  offer: (playerView) => (expeditionAt(playerView, 'crossroads') ? [{ command: { type: 'pressOn' } }] : []),
  resolve: (move, seat) => beginDay(contextOf(move, seat)),
};

/** A route must be walked back, and a ruin climbed out of. Trackers and rescuers are never far from a road. */
function isHomeAtOnce(context: ExpeditionContext): boolean {
  const { goal, progress } = context.expedition;
  if (goal.kind === 'ruin') return climbOut(context);
  return goal.kind !== 'travel' || progress === 0;
}

/** A call has no mornings, and may be given up at any of its scenes. */
const mayTurnBack = (playerView: PlayerView): boolean =>
  expeditionAt(playerView, 'crossroads') !== null || expeditionAt(playerView, 'meeting')?.goal.kind === 'call';

export const turnBack: Rule<'turnBack'> = {
  offer: (playerView) => (mayTurnBack(playerView) ? [{ command: { type: 'turnBack' } }] : []),
  resolve(move, seat) {
    const context = contextOf(move, seat);
    context.expedition.returning = true;
    move.tell([seat], { type: 'turnedBack', seat });
    if (isHomeAtOnce(context)) comeHome(context);
    else beginDay(context);
  },
};
