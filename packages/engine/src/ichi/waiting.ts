// Who must decide, who has handed that to a bot, and when time runs out.

import { mapped } from '../core/lists.ts';
import type { SeatId } from '../core/ruleset.ts';
import { mustChoose, sideFor } from './battle/battle.ts';
import { battleOf, type Campaign } from './campaign.ts';
import { delayedHour } from './month/set-hour.ts';
import { hasSay, partyOut } from './party/party.ts';
import { hasOrdersDue, ordersInHand } from './standing/standing.ts';

export function owes(game: Campaign, seat: SeatId): boolean {
  if (game.phase === 'over' || game.phase === 'crowned') return false;
  const battle = battleOf(game.battles, seat);
  if (battle) return mustChoose(battle, seat);
  if (game.phase === 'league') return false;
  const party = partyOut(game, seat);
  if (party) return hasSay(game, party, seat);
  const trainer = game.trainers[seat];
  if (trainer?.expedition) return true;
  if (trainer?.plight) return trainer.plight.beacon === null;
  if (trainer?.done) return false;
  return !game.closing || (!!trainer && (hasOrdersDue(trainer, game.month) || !!ordersInHand(trainer, game.month)));
}

export const waitingOn = (game: Campaign): SeatId[] => game.seats.filter((seat) => owes(game, seat));

export const delegated = (game: Campaign): SeatId[] =>
  waitingOn(game).filter((seat) => {
    const battle = battleOf(game.battles, seat);
    return game.closing || (battle && sideFor(battle, seat).auto);
  });

export const blocking = (game: Campaign): SeatId[] =>
  waitingOn(game).filter((seat) => {
    const battle = battleOf(game.battles, seat);
    return (battle?.home.seat && battle.away.seat) || partyOut(game, seat);
  });

export function deadlineOf(game: Campaign): number | null {
  if (game.phase === 'over') return null;
  const times = [
    game.closing ? null : game.closesAt,
    ...[...Object.values(game.battles), ...Object.values(game.parties)].map(({ due }) => due),
  ];
  const pending = times.filter((time) => time !== null);
  return pending.length > 0 ? Math.min(...pending) : null;
}

export const keepsHour = (game: Campaign): boolean => !!game.keptHour && deadlineOf(game) === game.closesAt;

/** After a pause or an outage. A proposal has no time of its own: it lapses with the month. */
export function postpone(game: Campaign, ms: number, endedAt: number): Campaign {
  const putOff = <Timed extends { due: number | null }>(timed: Timed): Timed =>
    timed.due === null ? timed : { ...timed, due: timed.due + ms };
  const later = { ...game, battles: mapped(game.battles, putOff), parties: mapped(game.parties, putOff) };
  if (game.closesAt === null) return later;
  if (!game.keptHour) return { ...later, closesAt: game.closesAt + ms };
  // A set hour is a time on the clock, so setting the clock back does not bring it forward.
  const keptHour = { ...game.keptHour, lost: game.keptHour.lost + Math.max(0, ms) };
  return { ...later, keptHour, closesAt: delayedHour(keptHour, game.closesAt, endedAt) };
}
