// Many games between bots, and the figures they give.
import { between, seededRandom } from '@monster-trainer/engine/core';
import { ichiStudy } from './ichi.ts';
import { sum } from './statistics.ts';
import type { Played, Run, Study } from './study.ts';
import { trainerStudy } from './trainer.ts';

type Figures = { medianTurns: number | null };

export const studyOf = ({ ruleset }: Run): Study<unknown, Played, Figures> =>
  ruleset === 'ichi-plains' ? ichiStudy : trainerStudy;

export interface Report extends Run, Figures {
  finished: number;
  commands: number;
  /** With the bots' thinking, on all cores. It is the one figure that differs between runs of a seed. */
  commandsPerSecond: number;
}

/** Plays a game for each seed, and returns them in the seeds' order. */
export type Player = (run: Run, seeds: number[]) => Promise<Played[]>;

const playHere: Player = async (run, seeds) => {
  const games: Played[] = [];
  for (const seed of seeds) games.push(await studyOf(run).playOne(run, seed));
  return games;
};

export async function simulate(run: Run, playAll = playHere): Promise<Report> {
  const random = seededRandom(run.seed);
  const seeds = Array.from({ length: run.games }, () => between(random, 0, 2 ** 32 - 1));
  const started = performance.now();
  const games = await playAll(run, seeds);
  const commands = sum(games.map((game) => game.commands));
  const commandsPerSecond = Math.round(commands / ((performance.now() - started) / 1000));
  const finished = games.filter((game) => game.finished).length;
  return { ...run, finished, commands, commandsPerSecond, ...studyOf(run).figures(games) };
}
