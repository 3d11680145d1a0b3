// Stuck and Helpless, which happens only in the wild.
import type { Trainer } from '../campaign.ts';
import { isAble } from '../legamon.ts';
import { isHelpless } from '../rewards.ts';
import type { ExpeditionContext } from './context.ts';
import type { StuckCause } from './expedition.ts';

/** The two causes that show on a trainer. A pit and bandits are the doing of an encounter. */
export function causeOfPlight(trainer: Trainer): StuckCause | null {
  if (isHelpless(trainer)) return 'injuries';
  return trainer.team.some(isAble) ? null : 'fainted';
}

export function becomeStuck(
  { move, seat, trainer, expedition: { goal, hidden } }: ExpeditionContext,
  cause: StuckCause,
): void {
  trainer.plight = { cause, route: hidden.route, ruin: goal.kind === 'ruin' ? goal.ruin : null, beacon: null };
  trainer.expedition = null;
  move.tell('all', { type: 'stuck', seat, cause });
}
