// What a game's balance report is made of.
import type { Report } from '../sim/simulate.ts';
import { percent, type Rate, wordRate } from '../sim/statistics.ts';
import type { Run } from '../sim/study.ts';
import type { Bar, Chart } from './chart.ts';

/** Plays a run, under a title for its progress. */
export type Simulate = <Figures>(title: string, run: Run) => Promise<Report & Figures>;

export interface Finding {
  measure: string;
  target: string;
  measured: string;
  met: boolean;
}

export interface Findings {
  title: string;
  method: string;
  findings: Finding[];
  /** By the name of its file. */
  charts: Record<string, Chart>;
}

/** What the `balance.ts` in a game's folder exports. */
export interface BalanceModule {
  ruleset: string;
  /** `scale` is the share of the usual games to play. */
  measure(simulate: Simulate, scale: number): Promise<Findings>;
}

/** Makes a game's runs: four players and one seed unless changed, with `scale` times the games asked for. */
export const runsOf =
  (usual: Pick<Run, 'ruleset' | 'bots' | 'setup'>, scale: number) =>
  (games: number, change: Partial<Run> = {}): Run => ({
    ...usual,
    games: Math.ceil(games * scale),
    players: 4,
    seed: 1,
    ...change,
  });

/** "urban3-country5" reads "Urban 3, Country 5", and "specialAttack" reads "Special attack". */
export const labelOf = (name: string): string =>
  name
    .split('-')
    .map((part) => part.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`))
    .map((part) => part.charAt(0).toUpperCase() + part.slice(1))
    .join(', ');

export const barsOf = (figures: Record<string, Rate | number | null>): Bar[] =>
  Object.entries(figures)
    .map(([name, figure]) => ({
      label: labelOf(name),
      ...(figure && typeof figure === 'object'
        ? { value: figure.rate, low: figure.low, high: figure.high }
        : { value: figure ?? 0 }),
    }))
    .sort((one, other) => other.value - one.value);

export function extremesOf(bars: Bar[], word = percent): { least: number; most: number; worded: string } {
  const [most, least] = [bars[0], bars.at(-1)];
  if (!most || !least) throw new Error('Nothing was measured');
  const worded = `${word(least.value)} (${least.label}) to ${word(most.value)} (${most.label})`;
  return { least: least.value, most: most.value, worded };
}

/** Two-player games with the seats swapped, in which `bots` should win at least a share. */
export async function matchUp(simulate: Simulate, run: Run, least: number): Promise<Finding> {
  if (run.against === undefined) throw new Error('A match-up needs an opponent');
  const measure = `${labelOf(run.bots)} beats ${labelOf(run.against)}, in ${run.games.toLocaleString('en')} games`;
  const { matchUp: won } = await simulate(measure, run);
  if (!won) throw new Error('The match-up was not counted');
  return { measure, target: `at least ${percent(least)}`, measured: wordRate(won), met: won.rate >= least };
}

export function pageOf({ title, method, findings, charts }: Findings): string {
  const rows = findings.map(
    ({ measure, target, measured, met }) => `| ${measure} | ${target} | ${measured} | ${met ? 'met' : '**missed**'} |`,
  );
  return `${[
    `# ${title}`,
    `\`npm run balance\` writes this page. ${method} Every player is a bot. Ranges in brackets, and the charts' whiskers, are 95% confidence intervals. [Bots](../bots.md) has the reasons for the rulings.`,
    ['| | Target | Measured | |', '|---|---|---|---|', ...rows].join('\n'),
    ...Object.entries(charts).map(([file, chart]) => `![${chart.title}](${file}.svg)`),
  ].join('\n\n')}\n`;
}
