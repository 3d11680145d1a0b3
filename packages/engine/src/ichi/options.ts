// What the host chooses before the deal.
import type { Declared, Fields } from '../core/fields.ts';
import { zoneNamed } from '../core/zones.ts';

export const MAX_TRAINERS = 16;
export const DAY_MINUTES = 24 * 60;
export const DEADLINE_MINUTES = { min: 10, max: 7 * DAY_MINUTES } as const;
/** A campaign with longer months, or with no deadline, is played by post. */
export const LONGEST_LIVE_MINUTES = 60;

/** Pauses and outages that add up to more than this put a deadline at a set hour off by whole days. */
export const SHORT_DELAY_MINUTES = 60;
const ZONE_LENGTH = 64;

export const monthMinutes = ({ int }: Fields) => int.min(DEADLINE_MINUTES.min).max(DEADLINE_MINUTES.max).nullable();

export const declareHour = ({ object, int, string }: Fields) =>
  object({
    zone: string.max(ZONE_LENGTH).transform((typed, context) => {
      const zone = zoneNamed(typed);
      if (!zone)
        context.addIssue('No time zone has that name. Try a city, as in Europe/London, or an offset, as in UTC+2');
      return zone ?? typed;
    }),
    hour: int.min(0).max(23),
    minute: int.min(0).max(59).default(0),
    /** From 1 for Monday to 7 for Sunday. */
    weekday: int.min(1).max(7).optional(),
  });

export type DeadlineHour = Declared<typeof declareHour>;

/** A set hour needs months of whole days, and a weekday needs months of a week. */
export const hourFits = (minutes: number | null, hour: DeadlineHour | undefined): boolean =>
  !hour || (minutes !== null && minutes % (hour.weekday ? DEADLINE_MINUTES.max : DAY_MINUTES) === 0);

export const declareOptions = (fields: Fields) =>
  fields
    .object({
      /** How long a month, or a round of IPRIC, may last. With none, the host closes it. */
      deadlineMinutes: monthMinutes(fields),
      /** The hour of the day at which it closes. Without one, it closes when its time has run. */
      deadlineHour: declareHour(fields).optional(),
      /** For many players: one action a month, of either kind. */
      oneAction: fields.boolean,
      /** A Struggling legamon that would die retires home. */
      retire: fields.boolean,
    })
    .refine(({ deadlineMinutes, deadlineHour }) => hourFits(deadlineMinutes, deadlineHour), {
      path: ['deadlineHour'],
      error: 'A set hour needs a deadline of whole days, and a weekday one of seven days',
    });

export type Options = Declared<typeof declareOptions>;

export const DEFAULT_OPTIONS: Options = { deadlineMinutes: 2 * 24 * 60, oneAction: false, retire: false };
