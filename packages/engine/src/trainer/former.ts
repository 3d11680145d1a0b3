// Events that no rule tells any more. Old logs and replays still hold them.
import type { SeatId } from '../core/ruleset.ts';
import type { Roll } from './pool.ts';

export type FormerEvent = { seat: SeatId } & (
  | { type: 'leftFind'; name: string; place: number }
  | { type: 'soughtDuel'; roll: Roll; found: number }
  | { type: 'boughtMarks'; name: string; marks: number }
  | { type: 'tookStake'; loser: SeatId; coins: number }
);
