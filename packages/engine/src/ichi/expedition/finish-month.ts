// A month with nothing left in it ends by itself, for a trainer whose routine says so.
import type { SeatId } from '../../core/ruleset.ts';
import { MONTHS_A_YEAR, monthOfYear } from '../calendar.ts';
import { battleOf, type Campaign, QUALIFYING_RANK } from '../campaign.ts';
import { hasCompany } from '../folk/company.ts';
import { endMonth } from '../month/end-month.ts';
import type { Move } from '../move.ts';
import { hasAudienceDue } from '../story/view.ts';

/** Both actions are over, and nobody is waiting for a word. */
function isSpent(game: Campaign, seat: SeatId): boolean {
  const { trainers, options, battles } = game;
  const trainer = trainers[seat];
  if (!trainer || trainer.expedition || trainer.plight || battleOf(battles, seat) || hasCompany(trainer)) return false;
  if (hasAudienceDue(game, seat)) return false;
  const { major, minor } = trainer.took;
  return options.oneAction ? major || minor : major && minor;
}

/** An offer lapses with the month, and there is no shopping once IPRIC begins. */
function hasBusiness({ proposals, month, trainers }: Campaign, seat: SeatId): boolean {
  const entered = monthOfYear(month) === MONTHS_A_YEAR && (trainers[seat]?.rank ?? 0) >= QUALIFYING_RANK;
  return entered || Object.values(proposals).some(({ from, to }) => from === seat || to === seat);
}

export function finishMonths(move: Move): void {
  const { before, game } = move;
  if (game.phase !== 'month' || game.closing) return;
  for (const seat of move.concerned) {
    const trainer = game.trainers[seat];
    if (trainer?.routine.monthEnd !== 'end' || trainer.done || !before.trainers[seat] || before.trainers[seat].plight)
      continue;
    if (isSpent(game, seat) && !isSpent(before, seat) && !hasBusiness(game, seat))
      endMonth.resolve(move, seat, { type: 'endMonth' });
  }
}
