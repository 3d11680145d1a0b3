// Many games of Monster Trainer between bots, and the figures they give.
import { between, seededRandom } from '@monster-trainer/engine/core';
import { monsterTrainer, type Options } from '@monster-trainer/engine/trainer';
import { randomBot } from '../bot.ts';
import { normalBot } from '../trainer/suggest.ts';
import { play } from './play.ts';
import { type Figures, Tally } from './tally.ts';

export const BOTS = { normal: normalBot, random: randomBot(monsterTrainer) };

export interface Run {
  games: number;
  players: number;
  seed: number;
  bots: keyof typeof BOTS;
  setup: Options;
}

export interface Report extends Run, Figures {
  ruleset: string;
  /** With the bots' thinking. It is the one figure that differs between runs of a seed. */
  commandsPerSecond: number;
}

/** For each player and each Rank to the Champion's: over ten times what a Normal bot needs. */
const COMMANDS_PER_RANK = 300;

export async function simulate(run: Run): Promise<Report> {
  const seeds = seededRandom(run.seed);
  const tally = new Tally();
  const bots = Object.fromEntries(Array.from({ length: run.players }, (_, index) => [`p${index + 1}`, BOTS[run.bots]]));
  const started = performance.now();
  for (let game = 0; game < run.games; game++) {
    const { outcome } = await play({
      ruleset: monsterTrainer,
      options: run.setup,
      bots,
      seed: between(seeds, 0, 2 ** 32 - 1),
      mostCommands: COMMANDS_PER_RANK * run.setup.champion * run.players,
      watch: (seat, command, events) => tally.count(seat, command, events),
    });
    tally.endGame(outcome);
  }
  const seconds = (performance.now() - started) / 1000;
  const figures = tally.figures();
  return { ruleset: monsterTrainer.id, ...run, commandsPerSecond: Math.round(figures.commands / seconds), ...figures };
}
