// Is Monster Trainer a game of choices, is it balanced, and are its bots in order?
import { type Options, PRESETS } from '@monster-trainer/engine/trainer';
import type { Chart } from '../core/balance/chart.ts';
import {
  barsOf,
  extremesOf,
  type Finding,
  type Findings,
  labelOf,
  matchUp,
  runsOf,
  type Simulate,
} from '../core/balance/report.ts';
import { percent, type Rate, wordRate } from '../core/sim/statistics.ts';
import { LONG_BATTLE } from './figures/battles.ts';
import { SECONDS_A_DECISION } from './figures/clock.ts';
import { study, type TrainerFigures } from './study.ts';

export const ruleset = study.ruleset.id;

/** A Classic game takes twice as long to play, and its results are clearer. */
const GAMES = {
  classic: { hard: 1400, handicap: 320, inTurn: 400, six: 100, levels: 400 },
  quick: { hard: 1800, handicap: 600, inTurn: 600, six: 100, levels: 1000 },
};
type Preset = keyof typeof GAMES;

interface Range {
  from: number;
  to: number;
}

const EVEN = { from: 0.18, to: 0.32 };
const MOVES = { from: 0.1, to: 0.45 };
const atMost = (to: number): Range => ({ from: 0, to });
const atLeast = (from: number): Range => ({ from, to: Number.POSITIVE_INFINITY });

const HANDICAPS = [
  ['always-attack', 'always Attacks', 0.08],
  ['textbook', 'always gives the textbook answer', 0.17],
  ['random-moves', 'picks its moves at random', 0.1],
  ['no-hunt', 'never hunts', 0.08],
] as const;

const LEVELS = [
  ['hard', 'normal', 0.65],
  ['normal', 'easy', 0.7],
  ['easy', 'random', 0.9],
] as const;

const plain = (value: number): string => String(Number(value.toFixed(1)));
const count = (games: number): string => games.toLocaleString('en');

function wordRange({ from, to }: Range, word: (value: number) => string): string {
  if (to === Number.POSITIVE_INFINITY) return `at least ${word(from)}`;
  return from > 0 ? `${word(from)} to ${word(to)}` : `at most ${word(to)}`;
}

function finding(measure: string, figure: Rate | number | null | undefined, target: Range, word = percent): Finding {
  const value = typeof figure === 'object' && figure ? figure.rate : (figure ?? Number.NaN);
  const measured = typeof figure === 'object' && figure ? wordRate(figure) : word(value);
  return { measure, target: wordRange(target, word), measured, met: value >= target.from && value <= target.to };
}

const under = (measure: string, value: number | null, limit: number, word = percent): Finding => ({
  ...finding(measure, value, atMost(limit), word),
  target: `under ${word(limit)}`,
  met: value !== null && value < limit,
});

function within({ title, bars, target = EVEN }: Chart): Finding {
  const { least, most, worded } = extremesOf(bars);
  return {
    measure: title,
    target: wordRange(target, percent),
    measured: worded,
    met: least >= target.from && most <= target.to,
  };
}

function allChosen({ title, bars }: Chart): Finding {
  const { least, worded } = extremesOf(bars, (share) => `${Number((share * 100).toPrecision(2))}%`);
  return { measure: title, target: 'each is sometimes best', measured: worded, met: least > 0 };
}

const winsBy = (by: string, rates: Record<string, Rate>, target = EVEN): Chart => ({
  title: `Wins by ${by}`,
  bars: barsOf(rates),
  target,
});

const chartsOf = ({ winRates, movesWhereLegal, options }: TrainerFigures) => ({
  actions: { title: 'Moves, each where it is legal', bars: barsOf(movesWhereLegal), target: MOVES },
  options: { title: 'Turn options chosen', bars: barsOf(options) },
  skills: winsBy('starting skills', winRates.skills),
  specials: winsBy('starting Special', winRates.special),
  types: winsBy('starting Type', winRates.type),
});

function playFindings(figures: TrainerFigures): Finding[] {
  const { actions, options, skills, specials, types } = chartsOf(figures);
  return [
    within(actions),
    finding('Rounds in which nothing changes', figures.stillRounds, atMost(0.15)),
    finding('Attacks that do no damage', figures.harmlessAttacks, atMost(0.35)),
    finding('Median rounds in a battle', figures.medianBattleRounds, { from: 4, to: 6 }, plain),
    finding(`Battles over within ${LONG_BATTLE} rounds`, figures.shortBattles, atLeast(0.95)),
    under('Knockouts in one blow from full Health', figures.oneBlowKnockouts, 0.1),
    finding('The leader at halfway wins', figures.halfwayLeaderWins, { from: 0.4, to: 0.65 }),
    allChosen(options),
    ...[skills, specials, types].map(within),
  ];
}

function teamFindings(preset: Preset, figures: TrainerFigures, note: string): Finding[] {
  const captures = finding(`Mean captures by a player${note}`, figures.meanCaptures, atLeast(2), plain);
  const winners = finding(
    `Median Monsters that won for the Champion${note}`,
    figures.medianChampionsWinners,
    atLeast(3),
    plain,
  );
  return preset === 'classic' ? [captures, winners] : [winners];
}

async function measurePreset(simulate: Simulate, scale: number, preset: Preset) {
  const games = GAMES[preset];
  const setup: Options = PRESETS[preset];
  const runOf = runsOf({ ruleset, bots: 'hard', setup }, scale);
  const run = (title: string, ...plan: Parameters<typeof runOf>) =>
    simulate<TrainerFigures>(`${labelOf(preset)}: ${title}`, runOf(...plan));
  const untitled = { ...setup, titleMatch: false };
  const findings: Finding[] = [];

  for (const [bots, handicap, most] of HANDICAPS) {
    const hunting = bots === 'no-hunt';
    const played = await run(bots, games.handicap, { bots, against: 'hard', setup: hunting ? untitled : setup });
    const measure = `Wins of a bot that ${handicap}${hunting ? ', with no title match' : ''}, in ${count(played.games)} games`;
    findings.push(finding(measure, played.matchUp, atMost(most)));
  }

  const hard = await run('four Hard bots', games.hard);
  const hunted = await run('no title match', games.six * 2, { setup: untitled });
  findings.push(
    ...playFindings(hard),
    ...teamFindings(preset, hard, ''),
    ...teamFindings(preset, hunted, `, with no title match, in ${count(hunted.games)} games`),
  );

  const six = await run('six players', games.six, { players: 6 });
  const people = `Six players at ${SECONDS_A_DECISION} s a decision, in ${count(six.games)} games`;
  findings.push(
    finding(`${people}: median minutes`, six.medianMinutes, atMost(45), plain),
    finding('The same: median presses each', six.medianPresses, atMost(180), plain),
    under('The same: median wait, in seconds', six.medianWait, 20, plain),
  );

  const inTurn = await run('in turn', games.inTurn, { setup: { ...setup, pace: 'inTurn' } });
  findings.push(
    within(winsBy(`place when playing In turn, in ${count(inTurn.games)} games`, inTurn.winRates.seat, atMost(0.3))),
    finding('In turn, the leader at halfway wins', inTurn.halfwayLeaderWins, { from: 0.4, to: 0.65 }),
  );

  for (const [bots, against, least] of LEVELS) {
    const played = against === 'random' ? games.levels / 4 : games.levels;
    findings.push(await matchUp(simulate, runOf(played, { players: 2, bots, against }), least));
  }
  const all = [hard, hunted, six, inTurn];
  const unfinished = all.reduce((sum, played) => sum + played.games - played.finished, 0);
  findings.push(finding('Games between Hard bots that did not finish', unfinished, atMost(0), plain));
  return {
    hard,
    inTurn,
    findings: findings.map((found) => ({ ...found, measure: `${labelOf(preset)}: ${found.measure}` })),
  };
}

/** `scale` is the share of the usual games to play. */
export async function measure(simulate: Simulate, scale: number): Promise<Findings> {
  const classic = await measurePreset(simulate, scale, 'classic');
  const quick = await measurePreset(simulate, scale, 'quick');
  const minutes = ({ medianMinutes }: TrainerFigures) => Math.round(medianMinutes ?? 0);
  return {
    title: 'The balance of Monster Trainer',
    method: [
      `Unless a row says otherwise, the figures are from ${count(classic.hard.games)} Classic and ${count(quick.hard.games)} Quick games, played All at once by four Hard bots whose skills, Special and Type are dealt at random.`,
      `A median game took ${classic.hard.medianTurns} turns in Classic and ${quick.hard.medianTurns} in Quick.`,
      `At ${SECONDS_A_DECISION} s a decision that is ${minutes(classic.hard)} and ${minutes(quick.hard)} minutes, or In turn ${minutes(classic.inTurn)} and ${minutes(quick.inTurn)}.`,
      'A handicapped bot plays against three Hard ones, and an even share of the wins is 25%.',
      'The charts are of Classic, and the [simulator](../simulator.md#the-json-output) defines each measure.',
    ].join(' '),
    findings: [...classic.findings, ...quick.findings],
    charts: chartsOf(classic.hard),
  };
}
