// Many games between bots, and the figures they give.

import { between, seededRandom } from '@monster-trainer/engine/core';
import { type Rate, rateOf, sum } from './statistics.ts';
import { studyOf } from './studies.ts';
import type { CommonFigures, Deal, Played, Run } from './study.ts';

export interface Report extends Run, CommonFigures {
  finished: number;
  commands: number;
  /** With the bots' thinking, on all cores. It is the one figure that differs between runs of a seed. */
  commandsPerSecond: number;
  /** With `against`: the share of all games that the `bots` seat won. An unfinished game is not a win. */
  matchUp?: Rate;
}

/** Plays each deal, and returns the games in the deals' order. */
export type PlayDeals = (run: Run, deals: Deal[]) => Promise<Played[]>;

const playHere: PlayDeals = async (run, deals) => {
  const games: Played[] = [];
  for (const { seed, lineup } of deals) games.push(await studyOf(run).playOne(run, seed, lineup));
  return games;
};

/** A match-up plays each seed once with the `bots` level in each seat, so that no seat or deal favours it. */
export function dealsOf({ games, players, seed, bots, against }: Run): Deal[] {
  const random = seededRandom(seed);
  const repeats = against === undefined ? 1 : players;
  const seeds = Array.from({ length: Math.ceil(games / repeats) }, () => between(random, 0, 2 ** 32 - 1));
  return Array.from({ length: games }, (_, game) => ({
    seed: seeds[Math.floor(game / repeats)] ?? 0,
    lineup: Array.from({ length: players }, (_, seat) => (seat === game % players ? bots : (against ?? bots))),
  }));
}

export async function simulate(run: Run, playAll = playHere): Promise<Report> {
  const started = performance.now();
  const games = await playAll(run, dealsOf(run));
  const commands = sum(games.map((game) => game.commands));
  const commandsPerSecond = Math.round(commands / ((performance.now() - started) / 1000));
  const finished = games.filter((game) => game.finished).length;
  const report = { ...run, finished, commands, commandsPerSecond, ...studyOf(run).figures(games) };
  if (run.against === undefined) return report;
  const wins = sum(games.map((game, index) => game.wins?.[index % run.players] ?? 0));
  return { ...report, matchUp: rateOf(wins, games.length) };
}
