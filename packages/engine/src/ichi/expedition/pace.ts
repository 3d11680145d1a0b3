// Days lost and saved, and the way made by evening.

import type { ExpeditionContext } from './context.ts';
import type { Expedition } from './expedition.ts';

/** Only so many days can be lost, or bad dice could keep an expedition out for ever. */
export function delay({ move, seat, expedition: { hidden } }: ExpeditionContext): void {
  if (hidden.delays >= move.before.rulings.mostDelays || hidden.pace === 0) return;
  hidden.delays++;
  hidden.pace--;
  move.tell([seat], { type: 'delayed', seat });
}

export function shortcut({ move, seat, expedition }: ExpeditionContext): void {
  expedition.hidden.pace++;
  move.tell([seat], { type: 'shortcut', seat });
}

export function makeWay(expedition: Expedition): void {
  const { progress, returning, hidden } = expedition;
  expedition.progress = returning
    ? Math.max(0, progress - hidden.pace)
    : Math.min(hidden.length, progress + hidden.pace);
}
