// Times as the reader's own clock and calendar show them.

/** Some browsers put a narrow space before "pm", which the game's fonts lack. */
const worded = (at: number, parts: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(undefined, parts).format(at).replace(/\s/g, ' ');

const DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const;
const TIME = { hour: 'numeric', minute: '2-digit' } as const;

export const wordDay = (at: number): string => worded(at, DAY);

/** "Sun 8 Mar, 20:00". */
export const wordMoment = (at: number): string => worded(at, { ...DAY, ...TIME });

/** An hour of the day that belongs to no date or zone. */
export const wordClock = (hour: number, minute: number): string =>
  worded(Date.UTC(2000, 0, 1, hour, minute), { ...TIME, timeZone: 'UTC' });

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
