// What the host chooses before the deal.
import type { Declared, Fields } from '../core/fields.ts';

export const MAX_TRAINERS = 16;
export const DEADLINE_MINUTES = { min: 10, max: 7 * 24 * 60 } as const;
/** A campaign with longer months, or with no deadline, is played by post. */
export const LONGEST_LIVE_MINUTES = 60;

export const monthMinutes = ({ int }: Fields) => int.min(DEADLINE_MINUTES.min).max(DEADLINE_MINUTES.max).nullable();

export const declareOptions = (fields: Fields) =>
  fields.object({
    /** How long a month, or a round of IPRIC, may last. With none, the host closes it. */
    deadlineMinutes: monthMinutes(fields),
    /** For many players: one action a month, of either kind. */
    oneAction: fields.boolean,
    /** A Struggling legamon that would die retires home. */
    retire: fields.boolean,
  });

export type Options = Declared<typeof declareOptions>;

export const DEFAULT_OPTIONS: Options = { deadlineMinutes: 2 * 24 * 60, oneAction: false, retire: false };
