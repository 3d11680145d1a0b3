// When the referee is wanted, or a player who may judge, and when a player has had an answer from either.
import { REFEREE, type SeatId } from '@monster-trainer/engine/core';
import { type Campaign, isJudge, type PlanVerdict } from '@monster-trainer/engine/ichi';
import { type Occasion, TURN_GRACE_MS } from '../../alerts/occasion.ts';

const ANSWERS: Record<PlanVerdict['how'], string> = {
  passed: 'has been ruled on',
  failed: 'has been ruled on',
  returned: 'has been sent back',
  lapsed: 'lapsed, as time ran out',
};

/** An alert may land in a channel that others read, so none holds a plan's words or its result. */
export function deskOccasions(game: Campaign, nameOf: (seat: SeatId) => string, now: number): Occasion[] {
  const at = now + TURN_GRACE_MS;
  const who = (seat: SeatId) => game.trainers[seat]?.name || nameOf(seat);
  const wanted = (seat: SeatId, id: string, text: string): Occasion => ({ seat, kind: 'desk', id, text, at });
  const told = (seat: SeatId, id: string, text: string): Occasion => ({ seat, kind: 'ruling', id, text, at });

  const plans = Object.values(game.ownPlans).flatMap((plan) => {
    const judges = game.officials.referee ? [REFEREE] : game.seats.filter((seat) => isJudge(game, plan, seat));
    return judges.map((seat) => wanted(seat, `plan ${plan.id}`, `${who(plan.seat)}’s plan awaits your ruling.`));
  });
  const designs = Object.values(game.designs).map(({ id, author, kind }) =>
    wanted(REFEREE, `design ${id}`, `${who(author)}’s ${kind} awaits your approval.`),
  );
  const letters = Object.entries(game.lettersHome).map(([id, { seat, name }]) =>
    wanted(REFEREE, `letter ${id}`, `${name || nameOf(seat)} never came back. The letter home is yours to write.`),
  );
  const verdicts = Object.entries(game.planRecords).flatMap(([seat, { verdict }]) => {
    if (!verdict) return [];
    const whose = verdict.seat === seat ? 'Your' : `${who(verdict.seat)}’s`;
    return told(seat, `plan ${verdict.id}`, `${whose} plan ${ANSWERS[verdict.how]}.`);
  });
  const cues = Object.entries(game.cues).flatMap(([id, cue]) =>
    'seat' in cue.for && !cue.for.trail
      ? told(cue.for.seat, `cue ${id}`, 'The referee has sent something your way.')
      : [],
  );
  return [...plans, ...designs, ...letters, ...verdicts, ...cues];
}
