// A trainer finishes their month, with or without having used its actions.
import type { Rule } from '../move.ts';
import { inTown } from '../sight.ts';

export const endMonth: Rule<'endMonth'> = {
  offer: (sight) =>
    inTown(sight) && sight.open.waiting.includes(sight.seat) ? [{ command: { type: 'endMonth' } }] : [],
  resolve(move, seat) {
    move.trainer(seat).done = true;
    move.tell('all', { type: 'monthEnded', seat });
  },
};
