// Days lost and saved, and the way made by evening.

import type { ExpeditionContext } from './context.ts';
import type { Expedition } from './expedition.ts';

/** A call, and the end of a rescue, are not measured in days of the way. */
const isUnderWay = ({ goal, hidden }: Expedition): boolean =>
  goal.kind !== 'call' && !(goal.kind === 'rescue' && hidden.achieved);

/** Only so many days can be lost, or bad dice could keep an expedition out for ever. */
export const canDelay = ({ move, expedition }: ExpeditionContext): boolean =>
  isUnderWay(expedition) && expedition.hidden.delays < move.before.rulings.mostDelays && expedition.hidden.pace > 0;

/** No day is saved on one that the trainer knows to be the last. */
export function canShortcut({ expedition }: ExpeditionContext): boolean {
  const { goal, progress, length, returning, hidden } = expedition;
  if (goal.kind === 'track' || !isUnderWay(expedition)) return goal.kind === 'track';
  if (returning) return progress > hidden.pace;
  // In a ruin, the morning has counted today's depth already.
  return length === null || progress + hidden.pace - (goal.kind === 'ruin' ? 1 : 0) < length;
}

export function delay(context: ExpeditionContext): void {
  const { move, seat, expedition } = context;
  if (!canDelay(context)) return;
  expedition.hidden.delays++;
  expedition.hidden.pace--;
  move.tell([seat], { type: 'delayed', seat });
}

export function shortcut(context: ExpeditionContext): void {
  const { move, seat, expedition } = context;
  if (!canShortcut(context)) return;
  expedition.hidden.pace++;
  move.tell([seat], { type: 'shortcut', seat });
}

export function makeWay(expedition: Expedition): void {
  const { progress, returning, hidden } = expedition;
  expedition.progress = returning
    ? Math.max(0, progress - hidden.pace)
    : Math.min(hidden.length, progress + hidden.pace);
}
