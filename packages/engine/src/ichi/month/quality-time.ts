// Quality time: +1 Bond for one legamon, and a scene with it.
import { raiseBond } from '../folk/change-bond.ts';
import { beginPastime } from '../folk/pastime.ts';
import { memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { offerWithLegamon, takeMinor } from './minor-action.ts';

export const qualityTime: Rule<'qualityTime'> = {
  offer: (playerView) => offerWithLegamon(playerView, 'qualityTime' as const),
  resolve(move, seat, { legamon }) {
    const friend = memberOf(move.team(seat), legamon);
    takeMinor(move, seat, 'qualityTime', friend.name);
    raiseBond(move, seat, friend);
    beginPastime(move, seat, friend);
  },
};
