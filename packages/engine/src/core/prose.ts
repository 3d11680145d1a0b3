// Longer text, which keeps its lines and may hold Markdown's marks and mentions.
import { sameName, tidy } from './text.ts';

export const PROSE_LIMIT = 5000;

const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
/** Enough for a list within a list. */
const MOST_INDENT = 8;
/** Only this many @ signs in a text are looked at. */
const MOST_MENTIONS = 50;

const MENTION = /(?<![\p{sc=Latin}\p{N}])[@＠](?=\S)/gu;
/** In a script without spaces, a letter may follow a name directly. */
const WORD_GOES_ON = /^(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}\p{N}]/u;

function tidyLine(line: string): string {
  const words = tidy(line);
  const indent = /^[ \t]*/.exec(line)?.[0].replaceAll('\t', '    ') ?? '';
  return words && indent.slice(0, MOST_INDENT) + words;
}

/** Each line tidied, with its indent, and never more than one blank line in a row. */
export const tidyProse = (text: string): string =>
  text
    .split(LINE_END)
    .map(tidyLine)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();

/** The start of a text as one line without its marks, in at most `most` code points. */
export function gistOf(text: string, most = 160): string {
  const plain = text.replace(/^ *(?:(?:>|[-+*] |#+ ) *)+/gm, '').replace(/(\*{1,3}|`)([^\s*`][^*`\n]*)\1/g, '$2');
  return cutTo(tidy(plain), most);
}

/** A text in at most `most` code points, with an ellipsis if any were left off. */
export function cutTo(text: string, most: number): string {
  const points = [...text];
  return points.length <= most
    ? text
    : `${points
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`;
}

export interface Mention {
  name: string;
  start: number;
  end: number;
}

/** Where an @ is followed by one of `names`, in any letter case. The longest name that fits is the one meant. */
export function mentionsIn(text: string, names: readonly string[]): Mention[] {
  const longestFirst = names.filter(Boolean).sort((one, other) => other.length - one.length);
  const found: Mention[] = [];
  for (const { index: start } of [...text.matchAll(MENTION)].slice(0, MOST_MENTIONS)) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    const rest = text.slice(start + 1);
    const name = longestFirst.find(
      (each) => sameName(rest.slice(0, each.length), each) && !WORD_GOES_ON.test(rest.slice(each.length)),
    );
    if (name) found.push({ name, start, end: start + 1 + name.length });
  }
  return found;
}
