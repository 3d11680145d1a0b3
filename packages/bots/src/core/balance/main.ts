// `npm run balance [GAME…]`: plays the games behind docs/balance, and rewrites its pages and charts.

import { writeFileSync } from 'node:fs';
import { importFromGames } from '../game-modules.ts';
import { showProgress } from '../sim/progress.ts';
import { simulate } from '../sim/simulate.ts';
import { onAllCores } from '../sim/workers.ts';
import { barChart } from './chart.ts';
import { type BalanceModule, pageOf, type Simulate } from './report.ts';

const reports = await importFromGames<BalanceModule>('balance.ts');
const GAMES = new Map(reports.map(({ ruleset, measure }) => [ruleset, measure]));
const FOLDER = new URL('../../../../../docs/balance/', import.meta.url);

const asked = process.argv.slice(2).map((name) => name.toLowerCase());
if (asked.some((name) => !GAMES.has(name))) {
  console.error(`Usage: npm run balance -- [${[...GAMES.keys()].join('] [')}]`);
  process.exit(2);
}

const shown = ((title, run) => simulate(run, onAllCores(showProgress(title, run.games)))) as Simulate;

for (const [name, measure] of GAMES) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const found = await measure(shown, 1);
  const page = pageOf(found);
  // First, so that many minutes of play are not lost if the files cannot be written.
  console.log(page);
  for (const [file, chart] of Object.entries(found.charts))
    writeFileSync(new URL(`${file}.svg`, FOLDER), barChart(chart));
  writeFileSync(new URL(`${name}.md`, FOLDER), page);
}
