import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { gain } from '../rewards.ts';

export function giveManual(move: Move, seat: SeatId): void {
  gain(move, seat, `manual:${rollOn(move.unseenBy(seat), Object.keys(move.before.almanac.moves))}`);
}
