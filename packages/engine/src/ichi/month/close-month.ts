// The month's close: beacons are settled, everyone has a full rest, and the year may end with IPRIC.

import { MONTHS_A_YEAR, monthOfYear, yearOf } from '../calendar.ts';
import { settleBeacons } from '../expedition/beacons.ts';
import { beginLeague, qualifiersOf } from '../league/ipric.ts';
import type { Move } from '../move.ts';
import { lapsePlans } from '../own-plan/settle.ts';
import { approveUnjudged } from '../referee/designs.ts';
import { sendOverdueLetters } from '../referee/letters-home.ts';
import { restFully } from '../town/clinic.ts';
import { nextMonth } from './open-month.ts';

export function closeMonth(move: Move): void {
  const { game } = move;
  lapsePlans(move);
  settleBeacons(move);
  sendOverdueLetters(move);
  for (const trainer of move.everyTrainer()) restFully(trainer);
  game.proposals = {};
  approveUnjudged(move);
  if (monthOfYear(game.month) === MONTHS_A_YEAR) {
    if (qualifiersOf(game).length > 0) {
      beginLeague(move);
      return;
    }
    move.tell('all', { type: 'leagueSkipped', year: yearOf(game.month) });
  }
  nextMonth(move);
}
