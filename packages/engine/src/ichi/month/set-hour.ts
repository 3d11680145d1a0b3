// Deadlines that fall at a set hour in a named time zone.
import { Temporal } from 'temporal-polyfill';
import { DAY_MINUTES, type DeadlineHour, SHORT_DELAY_MINUTES } from '../options.ts';

const MINUTE_MS = 60_000;

/** When a deadline at a set hour was first to fall, and how long nobody has been able to play since. */
export interface KeptHour {
  hour: DeadlineHour;
  set: number;
  lost: number;
}

/**
 * The first time that the hour comes at or after `earliest`. On the day that the clocks skip it, it comes that much
 * later, and on the day that they repeat it, it is the second time round. Nobody is closed out sooner than they thought.
 */
function firstFrom({ zone, hour, minute, weekday }: DeadlineHour, earliest: number): number {
  const today = Temporal.Instant.fromEpochMilliseconds(Math.ceil(earliest)).toZonedDateTimeISO(zone).toPlainDate();
  // Yesterday's hour, if it was skipped, may fall today.
  for (let day = today.subtract({ days: 1 }); ; day = day.add({ days: 1 })) {
    if (weekday !== undefined && day.dayOfWeek !== weekday) continue;
    const at = day.toPlainDateTime({ hour, minute }).toZonedDateTime(zone, { disambiguation: 'later' });
    if (at.epochMilliseconds >= earliest) return at.epochMilliseconds;
  }
}

/** The hour that is nearest to a full month from now, so that a month that closed early does not cut the next one short. */
export function closingHour(hour: DeadlineHour, minutes: number, now: number): number {
  const between = hour.weekday === undefined ? DAY_MINUTES : 7 * DAY_MINUTES;
  return firstFrom(hour, now + (minutes - between / 2) * MINUTE_MS);
}

/**
 * When a deadline at `closesAt` falls once the time in `kept` has been lost. A short delay leaves it alone, unless it
 * ended so near it that somebody may have been counting on those minutes. A long one moves it by whole days.
 */
export function delayedHour({ hour, set, lost }: KeptHour, closesAt: number, endedAt: number): number {
  const short = SHORT_DELAY_MINUTES * MINUTE_MS;
  if (lost > short) return firstFrom({ ...hour, weekday: undefined }, set + lost);
  return closesAt === set && endedAt <= set - short ? set : set + lost;
}
