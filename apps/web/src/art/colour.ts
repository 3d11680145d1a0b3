const channel = (colour: string, index: number): number =>
  Number.parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16);

/** Blends two six-digit hex colours. */
export const blend = (from: string, to: string, share: number): string =>
  `#${[0, 1, 2]
    .map((index) => Math.round(channel(from, index) * (1 - share) + channel(to, index) * share))
    .map((value) => value.toString(16).padStart(2, '0'))
    .join('')}`;

// Shadows lean to plum and lights to butter, because plain black and white make paint look muddy.
export const darker = (colour: string, share = 0.22): string => blend(colour, '#3a1838', share);
export const lighter = (colour: string, share = 0.4): string => blend(colour, '#fff8e0', share);

/** Green carries most of a colour's brightness. */
export const isDark = (colour: string): boolean => channel(colour, 1) < 160;

/** Too dark for the ink to show on. */
export const isBlack = (colour: string): boolean => channel(colour, 0) < 90 && channel(colour, 1) < 75;
