// Who comes to call. Each season somebody from town does, and then the rival, wherever the trainer has got to.
import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { MONTHS_A_SEASON } from '../calendar.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import type { Move } from '../move.ts';
import { meetingsWith } from './acquaintance.ts';
import { dealRival } from './deal-rival.ts';
import { rivalCalls } from './rival.ts';
import { callOn } from './visit.ts';

/** Counted from 1 across the whole campaign. */
export const seasonNumber = (month: number): number => Math.ceil(month / MONTHS_A_SEASON);

/** Those whose story is under way, or else those not yet met, or else whoever has been seen least. */
function likelyCallers({ lore }: Campaign, trainer: Trainer): string[] {
  const townsfolk = Object.entries(lore.characters)
    .filter(([, { role }]) => role === 'townsfolk')
    .map(([id, { scenes }]) => ({ id, meetings: meetingsWith(trainer, id), scenes: scenes.length }));
  const begun = townsfolk.filter(({ meetings, scenes }) => meetings > 0 && meetings < scenes);
  const fewest = Math.min(...townsfolk.map(({ meetings }) => meetings));
  return (begun.length > 0 ? begun : townsfolk.filter(({ meetings }) => meetings === fewest)).map(({ id }) => id);
}

function townsfolkCall(move: Move, seat: SeatId): void {
  const { lore } = move.before;
  const trainer = move.trainer(seat);
  const waiting = Object.keys(trainer.folk.visits).some((id) => lore.characters[id]?.role === 'townsfolk');
  const likely = likelyCallers(move.before, trainer);
  if (!waiting && likely.length > 0) callOn(move, seat, rollOn(move.unseenBy(seat), likely));
}

/** After every act, so that a new trainer, a latecomer and a new month are all seen to alike. */
export function sendCallers(move: Move): void {
  const { phase, closing, month, rulings, seats } = move.game;
  if (phase !== 'month' || closing) return;
  const season = seasonNumber(month);
  const monthOfSeason = month - (season - 1) * MONTHS_A_SEASON;
  for (const seat of seats) {
    const folk = move.game.trainers[seat]?.folk;
    if (!folk) continue;
    if (!folk.rival) dealRival(move, seat);
    if (folk.called.character < season && monthOfSeason >= rulings.callerMonth) {
      move.trainer(seat).folk.called.character = season;
      townsfolkCall(move, seat);
    }
    if (folk.called.rival < season && monthOfSeason >= rulings.rivalMonth) {
      move.trainer(seat).folk.called.rival = season;
      rivalCalls(move, seat);
    }
  }
}
