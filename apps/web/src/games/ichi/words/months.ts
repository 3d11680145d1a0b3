// The calendar's names. The home page has them too, so this file stays small.
import { MONTHS_A_SEASON, monthOfYear, type Season, seasonOf, yearOf } from '@monster-trainer/engine/ichi';

export const SEASON_NAMES: Record<Season, string> = { thaw: 'Thaw', scorch: 'Scorch', frost: 'Frost' };

const THIRDS = ['Early', 'High', 'Late'];

/** "High Scorch". */
export const monthName = (month: number): string =>
  `${THIRDS[(monthOfYear(month) - 1) % MONTHS_A_SEASON]} ${SEASON_NAMES[seasonOf(month)]}`;

/** "High Scorch, Year 2". */
export const wordMonth = (month: number): string => `${monthName(month)}, Year ${yearOf(month)}`;
