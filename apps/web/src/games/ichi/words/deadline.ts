// A deadline at a set hour.
import type { DeadlineHour } from '@monster-trainer/engine/ichi';
import { wordClock } from '../../../ui/dates.ts';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** "New York time", "UTC+05:30". */
export function wordZone(zone: string): string {
  if (/^[+-]/.test(zone)) return `UTC${zone}`;
  return /^(UTC|Etc\/)/.test(zone) ? zone : `${zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ')} time`;
}

/** "on Sundays at 20:00, London time". */
export const wordHour = ({ zone, hour, minute, weekday }: DeadlineHour): string =>
  `${weekday ? `on ${WEEKDAYS[weekday - 1]}s ` : ''}at ${wordClock(hour, minute)}, ${wordZone(zone)}`;
