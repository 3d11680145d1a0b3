// The rival at IPRIC.
import type { SeatId } from '../../core/ruleset.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { fieldRival, keepScore, rivalOf, temperamentOf } from './rival.ts';

export interface RivalEntrant {
  /** The qualifier whose rival this is. */
  of: SeatId;
  name: string;
  look: number;
  team: Legamon[];
}

/** The rivals of these qualifiers, in the same order. */
export const rivalEntrants = (move: Move, qualified: SeatId[]): RivalEntrant[] =>
  qualified.flatMap((seat) => {
    const rival = move.game.trainers[seat]?.folk.rival;
    return rival ? { of: seat, name: rival.name, look: rival.look, team: fieldRival(move, seat, move.table) } : [];
  });

const isRivalOf = ({ game }: Move, seat: SeatId, name: string): boolean =>
  game.trainers[seat]?.folk.rival?.name === name;

/** This and the next do nothing unless `name` is the seat's own rival. */
export function rivalBeforeMatch(move: Move, seat: SeatId, name: string): void {
  if (!isRivalOf(move, seat, name)) return;
  move.tell('all', { type: 'rivalSpoke', seat, name, line: temperamentOf(move, rivalOf(move, seat)).league.before });
}

export function rivalAfterMatch(move: Move, seat: SeatId, name: string, won: boolean): void {
  if (isRivalOf(move, seat, name)) keepScore(move, seat, won ? 'won' : 'lost', 'league');
}
