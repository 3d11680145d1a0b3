// Gossip: one true rumour.
import type { Rule } from '../move.ts';
import { hasMinorInTown, takeMinor } from './minor-action.ts';
import { tellRumour } from './rumour.ts';

export const gossip: Rule<'gossip'> = {
  offer: (playerView) => (hasMinorInTown(playerView) ? [{ command: { type: 'gossip' } }] : []),
  resolve(move, seat) {
    takeMinor(move, seat, 'gossip');
    tellRumour(move, seat);
  },
};
