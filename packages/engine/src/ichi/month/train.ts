// General training: XP for one legamon.
import { memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { payXp } from '../rewards.ts';
import { offerWithLegamon, takeMinor } from './minor-action.ts';

export const train: Rule<'train'> = {
  offer: (playerView) => offerWithLegamon(playerView, 'train' as const),
  resolve(move, seat, { legamon }) {
    takeMinor(move, seat, 'train', memberOf(move.team(seat), legamon).name);
    payXp(move, seat, move.before.rulings.trainingXp, 'training', legamon);
  },
};
