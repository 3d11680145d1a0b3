// Is Monster Trainer balanced, and are its bots in order?

import { PACES, PRESETS } from '@monster-trainer/engine/trainer';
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
import { percent, type Rate, wordRate } from '../core/sim/statistics.ts';
import type { TrainerFigures } from './study.ts';
import { study } from './study.ts';

export const ruleset = study.ruleset.id;

const GAMES = { hard: 6000, matchUp: 2000, normal: 1000 };
const EVEN = { from: 0.18, to: 0.32 };
const SEAT = { from: 0, to: 0.3 };
const ROUNDS = { from: 0, to: 7 };
const TURNS = { from: 30, to: 50 };
const MOST_ATTACKS = 0.75;
const LEVELS = [
  ['hard', 'normal', 0.65],
  ['normal', 'easy', 0.7],
  ['easy', 'random', 0.9],
] as const;

function within({ title, bars, target = EVEN, word = percent }: Chart): Finding {
  const { least, most, worded } = extremesOf(bars, word);
  const range = target.from > 0 ? `${word(target.from)} to ${word(target.to)}` : `at most ${word(target.to)}`;
  return { measure: title, target: range, measured: worded, met: least >= target.from && most <= target.to };
}

function allChosen({ title, bars }: Chart): Finding {
  const { least, worded } = extremesOf(bars, (share) => `${Number((share * 100).toPrecision(2))}%`);
  return { measure: title, target: 'each is sometimes best', measured: worded, met: least > 0 };
}

function chartsOf({ winRates, battleRoundsBySpecial, options, battleActions, specialAttacks }: TrainerFigures) {
  const wins = (by: string, rates: Record<string, Rate>, target = EVEN): Chart => ({
    title: `Wins by ${by}`,
    bars: barsOf(rates),
    target,
  });
  return {
    ranges: {
      skills: wins('starting skills', winRates.skills),
      specials: wins('starting Special', winRates.special),
      types: wins('starting Type', winRates.type),
      seats: wins('place in the turn order', winRates.seat, SEAT),
      rounds: { title: 'Median rounds of battle', bars: barsOf(battleRoundsBySpecial), target: ROUNDS, word: String },
    },
    choices: {
      options: { title: 'Turn options chosen', bars: barsOf(options) },
      actions: { title: 'Battle actions chosen', bars: barsOf(battleActions) },
      'special-attacks': { title: 'Battles in which a Special attack is used', bars: barsOf(specialAttacks) },
    },
  };
}

/** `scale` is the share of the usual games to play. */
export async function measure(simulate: Simulate, scale: number): Promise<Findings> {
  const runOf = runsOf({ ruleset, bots: 'hard', setup: PRESETS.classic }, scale);
  const hard = await simulate<TrainerFigures>('Four Hard bots', runOf(GAMES.hard));
  const { ranges, choices } = chartsOf(hard);
  const attacks = hard.battleActions.attack ?? 1;
  const findings: Finding[] = [
    ...Object.values(ranges).map(within),
    ...Object.values(choices).map(allChosen),
    {
      measure: 'Attack, of battle decisions',
      target: `under ${percent(MOST_ATTACKS)}`,
      measured: percent(attacks),
      met: attacks < MOST_ATTACKS,
    },
  ];

  const abstainer = await simulate('No hunting', runOf(GAMES.matchUp, { bots: 'no-hunt', against: 'hard' }));
  findings.push({
    measure: `A Hard bot that never hunts wins, against three that do, in ${abstainer.games.toLocaleString('en')} games`,
    target: 'clearly under 25%',
    measured: abstainer.matchUp ? wordRate(abstainer.matchUp) : '',
    met: (abstainer.matchUp?.high ?? 1) < 0.25,
  });
  for (const [bots, against, least] of LEVELS) {
    findings.push(await matchUp(simulate, runOf(GAMES.matchUp, { players: 2, bots, against }), least));
  }
  for (const pace of PACES) {
    const title = `Four Normal bots, ${pace === 'inTurn' ? 'in turn' : 'all at once'}`;
    const run = runOf(GAMES.normal, { bots: 'normal', setup: { ...PRESETS.classic, pace } });
    const { games, finished, medianTurns } = await simulate(title, run);
    findings.push({
      measure: title,
      target: `all finish, in a median of ${TURNS.from} to ${TURNS.to} turns`,
      measured: `${finished.toLocaleString('en')} of ${games.toLocaleString('en')}, in ${medianTurns} turns`,
      met: finished === games && medianTurns !== null && medianTurns >= TURNS.from && medianTurns <= TURNS.to,
    });
  }
  return {
    title: 'The balance of Monster Trainer',
    method: `Unless a row says otherwise, the figures are from ${hard.games.toLocaleString('en')} Classic games between four Hard bots, whose skills, Special and Type are dealt at random. A median game took ${hard.medianTurns} turns. An even share of the wins is 25%.`,
    findings,
    charts: { ...ranges, ...choices },
  };
}
