// Does a campaign of Ichi Plains take as long as it should, and is any start much better than another?

import type { Chart } from '../core/balance/chart.ts';
import {
  barsOf,
  extremesOf,
  type Finding,
  type Findings,
  matchUp,
  runsOf,
  type Simulate,
} from '../core/balance/report.ts';
import { percent, wordRate } from '../core/sim/statistics.ts';
import { battleFindings } from './figures/battle.ts';
import { folkFindings } from './figures/folk.ts';
import { partyFindings, wordPay } from './figures/party.ts';
import { storyFindings } from './figures/story.ts';
import { trailFindings } from './figures/trail.ts';
import type { CampaignFigures } from './study.ts';
import { study } from './study.ts';

export const ruleset = study.ruleset.id;

const CAMPAIGNS = { normal: 240, reckless: 30, hard: 40, six: 30, pair: 120, matchUp: 60 };
const LEVELS = [
  ['hard', 'normal'],
  ['normal', 'easy'],
] as const;

function noneTwice({ title, bars }: Chart): Finding {
  const { least, most, worded } = extremesOf(bars);
  return { measure: title, target: 'none twice another', measured: worded, met: most < 2 * least };
}

const chartOf = (rates: CampaignFigures['qualified']['halfway'], by: 'starter' | 'knack'): Chart => ({
  title: `Qualified by month ${rates.month}, by ${by === 'knack' ? 'Knack' : by}`,
  bars: barsOf(rates[by]),
});

/** `scale` is the share of the usual campaigns to play. */
export async function measure(simulate: Simulate, scale: number): Promise<Findings> {
  const setup = study.setup({});
  const runOf = runsOf({ ruleset, bots: 'normal', setup }, scale);
  const normal = await simulate<CampaignFigures>('Four Normal bots', runOf(CAMPAIGNS.normal));
  const reckless = await simulate<CampaignFigures>('Unprepared', runOf(CAMPAIGNS.reckless, { bots: 'reckless' }));
  const hard = await simulate<CampaignFigures>('Four Hard bots', runOf(CAMPAIGNS.hard, { bots: 'hard' }));
  const six = await simulate<CampaignFigures>('Six Normal bots', runOf(CAMPAIGNS.six, { players: 6 }));
  const pair = await simulate<CampaignFigures>(
    'A pair against two alone',
    runOf(CAMPAIGNS.pair, { bots: 'pair', against: 'normal' }),
  );
  if (!pair.matchUp) throw new Error('The pair’s wins were not counted');
  const { qualifiedInYearOne: early, championByYear, qualified, stuckPerJourney: prepared } = normal;
  const unprepared = reckless.stuckPerJourney;
  const crowned = Object.entries(championByYear);
  const yearOf = (share: number) => Number(crowned.find(([, part]) => part >= share)?.[0] ?? Number.POSITIVE_INFINITY);
  const charts = { starters: chartOf(qualified.halfway, 'starter'), knacks: chartOf(qualified.halfway, 'knack') };
  const findings: Finding[] = [
    {
      measure: 'Trainers who qualify in year one',
      target: 'under 10%',
      measured: wordRate(early),
      met: early.rate < 0.1,
    },
    {
      measure: 'The median campaign has a champion',
      target: 'by year 3',
      measured: `by year ${yearOf(0.5)}`,
      met: yearOf(0.5) <= 3,
    },
    { measure: 'Every campaign has one', target: 'by year 8', measured: `by year ${yearOf(1)}`, met: yearOf(1) <= 8 },
    {
      measure: `Journeys that end Stuck and Helpless, for bots that buy no provisions (${reckless.games} campaigns) and for those that do`,
      target: 'at least 3 to 1',
      measured: `${percent(unprepared.rate)} and ${percent(prepared.rate)}: ${(unprepared.rate / prepared.rate).toFixed(1)} to 1`,
      met: unprepared.rate >= 3 * prepared.rate,
    },
    ...battleFindings(normal.battle, hard.battle),
    ...trailFindings({ normal: normal.trail, reckless: reckless.trail, six: six.trail }),
    ...partyFindings(pair.party, pair.matchUp),
    ...folkFindings(normal.folk),
    ...storyFindings(normal.story),
    ...[chartOf(qualified.byYearTwo, 'starter'), chartOf(qualified.byYearTwo, 'knack')].map(noneTwice),
    ...Object.values(charts).map(noneTwice),
  ];
  for (const [bots, against] of LEVELS) {
    findings.push(await matchUp(simulate, runOf(CAMPAIGNS.matchUp, { players: 2, bots, against }), 0.65));
  }
  const years = crowned.map(([year, value]) => ({ label: `Year ${year}`, value }));
  return {
    title: 'The balance of Ichi Plains',
    method: `Unless a row says otherwise, the figures are from ${normal.games} campaigns between four Normal bots, whose homes, starters and Knacks are dealt at random. Half of them had qualified by month ${qualified.halfway.month}, which is when a good start shows most. ${wordPay(pair.party)}`,
    findings,
    charts: { champions: { title: 'Campaigns that have a champion', bars: years }, ...charts },
  };
}
