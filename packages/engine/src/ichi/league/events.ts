// What is told of IPRIC.
import type { SeatId } from '../../core/ruleset.ts';

/** A generated trainer has no seat. */
interface Named {
  seat: SeatId | null;
  name: string;
}

/** `left` is how many entrants a round began with. */
export type LeagueEvent =
  | { type: 'leagueBegan'; year: number; qualified: SeatId[] }
  | { type: 'leagueSkipped'; year: number }
  | { type: 'leagueRound'; left: number; ties: { home: Named; away: Named }[] }
  | { type: 'matchDecided'; left: number; winner: Named; loser: Named }
  /** Of each player but the Champion. */
  | { type: 'placed'; seat: SeatId; year: number; place: number }
  | ({ type: 'crowned'; year: number } & Named);
