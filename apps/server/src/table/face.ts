import { seatOf } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';

/** A face decides nothing, so it may change at any time. */
export const setFace: TableRule<'setFace'> = {
  apply(draft, person, { face }) {
    const seat = seatOf(draft.table, person);
    if (!seat) return { code: 'notSeated' };
    draft.changeSeat(seat, { face });
    return undefined;
  },
};
