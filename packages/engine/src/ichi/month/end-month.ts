// A trainer finishes their month, with or without having used its actions.

import type { Rule } from '../move.ts';
import { inTown } from '../view-types.ts';
import { hasPassed } from './period.ts';

export const endMonth: Rule<'endMonth'> = {
  offer: (playerView) =>
    inTown(playerView) && playerView.open.waiting.includes(playerView.seat) ? [{ command: { type: 'endMonth' } }] : [],
  expired: (game, command) => (hasPassed(game, command) ? { code: 'periodOver' } : null),
  resolve(move, seat) {
    move.trainer(seat).done = true;
    move.tell('all', { type: 'monthEnded', seat });
  },
};
