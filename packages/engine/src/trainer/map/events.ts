// What is told of the map. Ordinary comings and goings are not: the view shows them.
import type { SeatId } from '../../core/ruleset.ts';

export type MapEvent =
  | { type: 'legendAppeared'; name: string; place: number }
  | { type: 'legendRoamed'; name: string; from: number; to: number }
  | { type: 'joinedTeam'; seat: SeatId; id: string; name: string; marks: number; legendary: boolean; place: number }
  /** Another player caught the same Monster in the same round, and it went `to` them. */
  | { type: 'lostCatch'; seat: SeatId; name: string; to: SeatId };
