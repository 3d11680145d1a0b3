// What the host chooses before the deal.

export const MAX_TRAINERS = 16;
export const DEADLINE_MINUTES = { min: 10, max: 7 * 24 * 60 } as const;
/** A campaign with longer months, or with no deadline, is played by post. */
export const LONGEST_LIVE_MINUTES = 60;

export interface Options {
  /** How long a month, or a round of IPRIC, may last. With none, the host closes it. */
  deadlineMinutes: number | null;
  /** For many players: one action a month, of either kind. */
  oneAction: boolean;
  /** A Struggling legamon that would die retires home. */
  retire: boolean;
}

export const DEFAULT_OPTIONS: Options = { deadlineMinutes: 2 * 24 * 60, oneAction: false, retire: false };
