// How a pack's mistakes are put to its author.
import { tidy } from '../../../core/text.ts';
import type { Flaw, Path } from '../lore-paths.ts';

export interface Problem extends Flaw {
  line: number;
}

export const MOST_PROBLEMS = 30;
const QUOTED = 40;

/** The author's own text, short and on one line. */
export const excerpt = (text: string, max = QUOTED): string =>
  text.length > max ? `${tidy(text.slice(0, max))}…` : tidy(text);

export const quote = (text: string): string => `“${excerpt(text)}”`;

/** Entries are counted from 1, as a person would. */
const wordPath = (path: Path): string =>
  path
    .map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${excerpt(String(step))}`))
    .join('')
    .replace(/^\./, '');

export function wordProblems(problems: Problem[]): string[] {
  const told = problems
    .toSorted((a, b) => a.line - b.line)
    .slice(0, MOST_PROBLEMS)
    .map(({ line, path, cause }) => `Line ${line}${path.length > 0 ? `, ${wordPath(path)}` : ''}: ${cause}.`);
  const more = problems.length - told.length;
  return more > 0 ? [...told, `And ${more} more.`] : told;
}
