// A part-time job: 1d4 × 100c.
import { type Rule, totalOf } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { hasMinorInTown, takeMinor } from './minor-action.ts';

export const job: Rule<'job'> = {
  offer: (playerView) => (hasMinorInTown(playerView) ? [{ command: { type: 'job' } }] : []),
  resolve(move, seat) {
    takeMinor(move, seat, 'job');
    const roll = move.roll(1, 4);
    move.tell([seat], { type: 'worked', seat, roll });
    payMoney(move, seat, totalOf(roll) * 100, 'job');
  },
};
