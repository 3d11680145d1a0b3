// Text that players type: how it is tidied, and how it is counted.

/** Room for a joined emoji in every character, but not for an endless pile of combining marks. */
const UNITS_PER_CHARACTER = 12;

const characters = /* @__PURE__ */ new Intl.Segmenter();

/** One line of well-formed text, with no control or direction-override characters and no stray spaces. */
export const tidy = (text: string): string =>
  text
    .toWellFormed()
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '')
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** Whether the text is at most `max` characters, counted as a reader would. */
export function fitsIn(text: string, max: number): boolean {
  if (text.length <= max) return true;
  return text.length <= max * UNITS_PER_CHARACTER && [...characters.segment(text)].length <= max;
}
