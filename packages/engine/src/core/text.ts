// Text that players type: how it is tidied, and how it is counted.

/** Room for a joined emoji in every character, but not for an endless pile of combining marks. */
const UNITS_PER_CHARACTER = 12;

const characters = /* @__PURE__ */ new Intl.Segmenter();

/** The blank Braille pattern and the Hangul fillers, which Unicode counts as a symbol and letters but draws as gaps. */
const GAPS = /[\s\p{Cc}\u2800\u115f\u1160\u3164\uffa0]+/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/u;

/**
 * One line of well-formed text, with no control or direction-override characters and no stray spaces. Text in which
 * nothing can be seen is empty.
 */
export function tidy(text: string): string {
  const line = text
    .toWellFormed()
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '')
    .normalize('NFC')
    .replace(GAPS, ' ')
    .trim();
  return VISIBLE.test(line) ? line : '';
}

/** Through upper case, so that "ß" meets "ss" and both Greek sigmas meet. */
const folded = (name: string): string =>
  tidy(
    tidy(name)
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, ''),
  )
    .toUpperCase()
    .toLowerCase();

/** Whether two names differ only in letter case, width, spacing or characters that cannot be seen. */
export const sameName = (a: string, b: string): boolean => folded(a) === folded(b);

/** Whether the text is at most `max` characters, counted as a reader would. */
export function fitsIn(text: string, max: number): boolean {
  if (text.length <= max) return true;
  return text.length <= max * UNITS_PER_CHARACTER && [...characters.segment(text)].length <= max;
}

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** A player's text for use in a sentence. A right-to-left name is isolated, or it would reorder the words around it. */
export const named = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);
