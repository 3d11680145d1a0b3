// The month, or the round of IPRIC, that a command is about. It may have closed by the time that the command arrives.
import type { Campaign } from '../campaign.ts';

export interface Period {
  month: number;
  /** Of IPRIC, from 1. It is 0 while no round is being played. */
  round: number;
}

type Calendar = Pick<Campaign, 'month' | 'phase' | 'bracket'>;

export const periodOf = ({ month, phase, bracket }: Calendar): Period => ({
  month,
  round: phase === 'league' ? (bracket?.rounds.length ?? 0) : 0,
});

/** A command that names no month is about whichever is open. One that names no round is about the month itself. */
export function hasPassed(calendar: Calendar, { month, round }: Partial<Period>): boolean {
  const now = periodOf(calendar);
  if (month === undefined) return round !== undefined && round !== now.round;
  return month !== now.month || (round ?? 0) !== now.round;
}
