// General training: XP for one legamon, or for the whole team at a school.
import { memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { payXp } from '../rewards.ts';
import { useWork } from '../works/use.ts';
import { offerWithLegamon, takeMinor } from './minor-action.ts';

export const train: Rule<'train'> = {
  offer: (playerView) => offerWithLegamon(playerView, 'train' as const),
  resolve(move, seat, { legamon }) {
    takeMinor(move, seat, 'train', memberOf(move.team(seat), legamon).name);
    const { place, plight } = move.trainer(seat);
    const schooled = !plight && useWork(move, seat, 'school', String(place));
    payXp(move, seat, move.before.rulings.trainingXp, 'training', schooled ? 'team' : legamon);
  },
};
