// Getting ready, none of which costs an action: drilling a legamon in town, and settling the routine.

import { isSkilled } from '../check.ts';
import { TAGS } from '../content/almanac.ts';
import { memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { inTown } from '../view-types.ts';
import { ROUTINES } from './routine.ts';

export const drill: Rule<'drill'> = {
  offer(playerView) {
    const { open, trainer } = playerView;
    if (!inTown(playerView)) return [];
    const { drillPrice: money } = open.rulings;
    return trainer.team.flatMap((legamon) => {
      const values = TAGS.filter((tag) => !isSkilled(open.almanac, trainer, legamon, tag));
      return values.slice(0, 1).map((tag) => ({
        command: { type: 'drill', legamon: legamon.id, tag },
        ranges: { tag: { kind: 'oneOf', values } },
        free: true,
        ...(trainer.money < money && { shut: { code: 'needsMoney', money } }),
      }));
    });
  },
  resolve(move, seat, { legamon: id, tag }) {
    const trainer = move.trainer(seat);
    trainer.drills[id] = tag;
    move.tell([seat], { type: 'drilled', seat, name: memberOf(trainer.team, id).name, tag });
    payMoney(move, seat, -move.before.rulings.drillPrice, 'drill');
  },
};

/** A change takes effect from the next camp or morning, so that it never plays a decision that is in hand. */
export const setRoutine: Rule<'setRoutine'> = {
  offer: ({ trainer: { routine } }) => [
    {
      command: { type: 'setRoutine', ...routine },
      ranges: Object.fromEntries(Object.entries(ROUTINES).map(([field, values]) => [field, { kind: 'oneOf', values }])),
      free: true,
    },
  ],
  resolve(move, seat, { supper, matches, morning, monthEnd }) {
    move.trainer(seat).routine = { supper, matches, morning, monthEnd };
  },
};
