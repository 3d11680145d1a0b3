// Camp and morning pass by the trainer's routine, until there is something to decide.
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { lodge, makeCamp } from './camp.ts';
import { contextOf, type ExpeditionContext } from './context.ts';
import { beginDay } from './day.ts';
import { askPlots } from './plots/index.ts';
import { type Halt, haltsAtCamp, haltsInMorning, usualCamp } from './routine.ts';

/** A danger that the trainer has chosen to go on in spite of does not stop them again while it lasts. */
function isNews({ expedition: { hidden } }: ExpeditionContext, halts: Halt[]): boolean {
  const news = halts.some((halt) => !hidden.braved.includes(halt));
  hidden.braved = halts;
  return news;
}

function passCamp(context: ExpeditionContext): boolean {
  const { move, trainer, expedition } = context;
  if (askPlots((plot) => plot.lodges?.(context))) lodge(context);
  else if (trainer.routine.supper === 'ask' || haltsAtCamp(trainer, expedition).length > 0) return false;
  else makeCamp(context, usualCamp(move.before, trainer));
  return true;
}

function passMorning(context: ExpeditionContext): boolean {
  const { move, trainer, expedition } = context;
  if (!expedition.returning) {
    // Once time is up, a bot decides each morning, and takes the safest way home.
    const asks = trainer.routine.morning === 'ask' || move.game.closing;
    if (isNews(context, haltsInMorning(move.before, trainer, expedition)) || asks) return false;
  }
  beginDay(context);
  return true;
}

export function carryOn(move: Move, seat: SeatId): void {
  for (;;) {
    const at = move.game.trainers[seat]?.expedition?.leg.at;
    const pass = at === 'camp' ? passCamp : at === 'crossroads' ? passMorning : null;
    if (!pass?.(contextOf(move, seat))) return;
  }
}
