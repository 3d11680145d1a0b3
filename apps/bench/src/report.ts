// Findings as Markdown, and their places in the page that shows them.
import { availableParallelism, cpus, type } from 'node:os';
import type { Findings } from './scenarios/scenario.ts';

const worded = (cell: string | number): string =>
  typeof cell === 'string'
    ? cell
    : cell.toLocaleString('en', cell < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function tableOf([heads = [], ...rows]: Findings['table']): string {
  const line = (cells: Findings['table'][number]) => `| ${cells.map(worded).join(' | ')} |`;
  return [line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n');
}

export function markdownOf({ table, verdicts }: Findings): string {
  const rows = verdicts.map(({ measure, value, low, high, unit, bound, target, met, missed }) => [
    measure,
    `${bound} ${target}${unit}`,
    `${worded(value)}${unit}`,
    `${worded(low)} to ${worded(high)}`,
    met ? 'met' : missed ? '**missed**' : 'inside the noise',
  ]);
  return `${tableOf(table)}\n\n${tableOf([['', 'Target', 'Median', 'Range', ''], ...rows])}`;
}

export const machine = (): string =>
  `Measured on ${availableParallelism()} cores of ${cpus()[0]?.model}, with ${type()} and Node ${process.versions.node}.`;

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
export function withSection(page: string, name: string, text: string): string {
  const section = new RegExp(`(<!-- ${name} -->).*(<!-- /${name} -->)`, 's');
  if (!section.test(page)) throw new Error(`The page has no place marked <!-- ${name} -->`);
  return page.replace(section, (_, start, end) => `${start}\n${text}\n${end}`);
}
