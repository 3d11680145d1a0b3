// Reading a description against tables of words, for creatures and for faces.

/** A table whose keys are each several words for one thing, with spaces between. */
export const wordTable = <T>(entries: Record<string, T>): Map<string, T> =>
  new Map(Object.entries(entries).flatMap(([words, meaning]) => words.split(' ').map((word) => [word, meaning])));

const ENDINGS: [RegExp, string][] = [
  [/s$/, ''],
  [/es$/, ''],
  [/ies$/, 'y'],
  [/ves$/, 'f'],
  [/(like|ish|esque)$/, ''],
  [/(.)\1ish$/, '$1'],
  [/ish$/, 'e'],
];

/** A word as it was typed, or as it is without a plural's or a likeness's ending. */
export function lookUp<T>(table: ReadonlyMap<string, T>, word = ''): T | undefined {
  const forms = [word, ...ENDINGS.map(([ending, plain]) => word.replace(ending, plain))];
  return table.get(forms.find((form) => table.has(form)) ?? word);
}

/**
 * The words of a text, without case or accents, and its punctuation as `.`. A hyphen is `-`. Two words that a table
 * knows as one, such as "dark blue" or "sea horse", are joined.
 */
export function wordsOf(text: string, isKnown: (word: string) => boolean): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|\p{Cf}|['’]s\b|['’]/gu, '')
    .replace(/\s[-–—]\s|[;:!?()]/g, '.')
    .replace(/\bw\/o\b/g, 'without')
    .replace(/\bw\//g, 'with ')
    .replaceAll('&', ' and ');
  const words: string[] = [];
  for (const word of plain.match(/[\p{L}\d]+|[.,-]/gu) ?? []) {
    const back = words.at(-1) === '-' ? 2 : 1;
    const joined = `${words.at(-back) ?? '.'}${word}`;
    if (word.length > 1 && isKnown(joined)) words.splice(-back, back, joined);
    else words.push(word);
  }
  return words;
}

const DENIALS = new Set('no not without never lacks lacking missing minus sans hasnt doesnt isnt'.split(' '));
const BREAKS = new Set('. , but with just only that which who'.split(' '));

/** Whether a word is denied: by the "no" of "no tail", or by that of "no horns or wings". It reaches no further than the noun it is about. */
export function isDenied(words: string[], index: number, nouns: ReadonlyMap<string, unknown>): boolean {
  for (let at = index - 1; at >= Math.max(0, index - 5); at--) {
    const word = words[at] ?? '';
    if (DENIALS.has(word)) return true;
    if (lookUp(nouns, word) && !['or', 'nor', 'and'].includes(words[at + 1] ?? '')) return false;
    if (BREAKS.has(word) || (word === 'and' && !words.slice(0, at).includes('without'))) return false;
  }
  return false;
}
