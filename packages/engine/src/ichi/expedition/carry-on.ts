// Camp and morning pass by the trainer's routine, until there is something to decide.

import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { isPresent, partyOut, presentIn } from '../party/party.ts';
import { lodge, makeCamp } from './camp.ts';
import { contextOf, type ExpeditionContext, everyone } from './context.ts';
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
  // Whether to go on with a fallen friend is asked every day.
  if (expedition.fellows?.carrying) return false;
  if (!expedition.returning) {
    // Once time is up, a bot decides each morning, and takes the safest way home.
    const asks = trainer.routine.morning === 'ask' || move.game.closing;
    const present = everyone(context).filter(({ seat }) => isPresent(move.game, seat));
    const halts = present.flatMap((member) => haltsInMorning(move.before, member.trainer, expedition));
    if (isNews(context, halts) || asks) return false;
  }
  beginDay(context);
  return true;
}

/** A party goes by the routine of somebody who is present, and with nobody present it stays where it is. */
function guideOf({ game }: Move, seat: SeatId): SeatId | undefined {
  const party = partyOut(game, seat);
  const present = party ? presentIn(party, game.closing) : [seat];
  return present.find((each) => each === party?.lead) ?? present[0];
}

export function carryOn(move: Move, seat: SeatId): void {
  for (;;) {
    const guide = guideOf(move, seat);
    const at = move.game.trainers[seat]?.expedition?.leg.at;
    const pass = at === 'camp' ? passCamp : at === 'crossroads' ? passMorning : null;
    if (guide === undefined || !pass?.(contextOf(move, guide))) return;
  }
}
