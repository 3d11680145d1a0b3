// The fault run's campaign by post. The friend leaves orders and goes away, and the host ends it some months later.
import { suggest } from '@monster-trainer/bots/ichi';
import { DEFAULT_OPTIONS, type IchiPlains, type MonthOrders, playerViewOf } from '@monster-trainer/engine/ichi';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import type { TablePlan } from '../../faults/table-driver.ts';

const MONTHS = 3;
const WEEK_MS = 7 * 24 * 3600 * 1000;
const AT_WORK: MonthOrders = { major: null, minor: { type: 'job' } };

export const campaignTable: TablePlan<IchiPlains> = {
  mirror: ichiRoom,
  options: { ...DEFAULT_OPTIONS, deadlineHour: { zone: 'Europe/London', hour: 20, minute: 0 } },
  contested: true,
  waitingOn: ({ waiting }) => waiting,
  decide: (view, random) => suggest(view, 'normal', random),
  aside({ table, view, person, seat }) {
    const trainer = view && playerViewOf(view)?.trainer;
    if (!view || !trainer || !seat) return null;
    if (person === table.host)
      return view.open.month > MONTHS ? { type: 'order', order: { type: 'endCampaign' } } : null;
    if (trainer.standing) return { type: 'away', until: Date.now() + WEEK_MS };
    const decision = table.seats[seat]?.decision ?? 0;
    return { type: 'play', decision, command: { type: 'setStanding', months: [AT_WORK, AT_WORK], budget: 0 } };
  },
};
