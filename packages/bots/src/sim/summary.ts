// A simulator report, for reading.
import type { Report } from './simulate.ts';

const row = (label: string, value: string | number | null): string =>
  `  ${label.padEnd(28)}${String(value ?? 'none').padStart(8)}`;

function table(title: string, shares: Record<string, number>): string[] {
  const rows = Object.entries(shares).sort(([, a], [, b]) => b - a);
  return rows.length === 0
    ? []
    : ['', title, ...rows.map(([name, share]) => row(name, `${(share * 100).toFixed(1)}%`))];
}

export function summaryOf(report: Report): string {
  const { width, height, champion, pace } = report.setup;
  return [
    `Monster Trainer: ${width}×${height}, Champion ${champion}, ${pace === 'inTurn' ? 'in turn' : 'all at once'}`,
    row(`Players (${report.bots} bots)`, report.players),
    row('Seed', report.seed),
    row('Games', report.games),
    row('Finished', report.finished),
    row('Median turns a player', report.medianTurns),
    row('Median decisions a player', report.medianDecisions),
    row('Median rounds a battle', report.medianBattleRounds),
    row('Commands a second', report.commandsPerSecond),
    ...table('Turn options', report.options),
    ...table('Battle actions', report.battleActions),
    ...table('Wins by skills', report.winRates.skills),
    ...table('Wins by Special', report.winRates.special),
    ...table('Wins by Type', report.winRates.type),
  ].join('\n');
}
