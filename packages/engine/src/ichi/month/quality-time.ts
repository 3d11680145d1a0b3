// Quality time: +1 Bond for one legamon.
import { memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { offerWithLegamon, takeMinor } from './minor-action.ts';

export const qualityTime: Rule<'qualityTime'> = {
  offer: (playerView) => offerWithLegamon(playerView, 'qualityTime' as const),
  resolve(move, seat, { legamon }) {
    const friend = memberOf(move.team(seat), legamon);
    takeMinor(move, seat, 'qualityTime', friend.name);
    friend.bond++;
  },
};
