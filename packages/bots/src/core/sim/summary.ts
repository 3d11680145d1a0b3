// A simulator report, for reading.
import type { Report } from './simulate.ts';
import { percent, wordRate } from './statistics.ts';
import { studyOf } from './studies.ts';

const row = (label: string, value: string | number | null): string =>
  `  ${label.padEnd(28)}${String(value ?? 'none').padStart(8)}`;

function table(title: string, shares: Record<string, number>): string[] {
  const rows = Object.entries(shares).sort(([, a], [, b]) => b - a);
  return rows.length === 0 ? [] : ['', title, ...rows.map(([name, share]) => row(name, percent(share)))];
}

export function summaryOf(report: Report): string {
  const { heading, rows, tables } = studyOf(report).summary(report, report);
  return [
    heading,
    row(`Players (${report.against ?? report.bots} bots)`, report.players),
    row('Seed', report.seed),
    row('Games', report.games),
    row('Finished', report.finished),
    ...(report.matchUp ? [`  ${report.bots} against ${report.against} won ${wordRate(report.matchUp)}`] : []),
    ...rows.map(([label, value]) => row(label, value)),
    row('Commands a second', report.commandsPerSecond),
    ...tables.flatMap(([title, shares]) => table(title, shares)),
  ].join('\n');
}
