// The calendar: 3 months make a season, and 3 seasons a year. Months are counted from 1 across the whole campaign.

export const SEASONS = ['thaw', 'scorch', 'frost'] as const;
export type Season = (typeof SEASONS)[number];

export const MONTHS_A_SEASON = 3;
export const MONTHS_A_YEAR = MONTHS_A_SEASON * SEASONS.length;

export const yearOf = (month: number): number => Math.ceil(month / MONTHS_A_YEAR);

/** From 1 to 9. */
export const monthOfYear = (month: number): number => ((month - 1) % MONTHS_A_YEAR) + 1;

export const seasonOf = (month: number): Season =>
  SEASONS[Math.floor((monthOfYear(month) - 1) / MONTHS_A_SEASON)] ?? SEASONS[0];

export const WEATHERS = ['clear', 'wind', 'rain', 'heat', 'snow', 'storm'] as const;
export type Weather = (typeof WEATHERS)[number];
