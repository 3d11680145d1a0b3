// The simulator's command line.
import { parseArgs } from 'node:util';
import { CHAMPION, MAX_TRAINERS, monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import type { Run } from './simulate.ts';

export const USAGE = `Plays games between bots and prints what happened.

Usage: npm run -s sim -- [flags]

  --ruleset NAME   monster-trainer (the default)
  --games N        how many games to play (100)
  --players N      1 to ${MAX_TRAINERS} (4)
  --seed N         the same seed plays the same games (1)
  --preset NAME    classic or quick (classic)
  --pace NAME      in-turn or all-at-once (the preset's)
  --champion N     the Rank that wins, ${CHAMPION.min} to ${CHAMPION.max} (the preset's)
  --bots LEVEL     normal or random (normal)
  --json           print one JSON object in place of the summary
  --help           print this`;

const FLAGS = {
  ruleset: { type: 'string', default: monsterTrainer.id },
  games: { type: 'string', default: '100' },
  players: { type: 'string', default: '4' },
  seed: { type: 'string', default: '1' },
  preset: { type: 'string', default: 'classic' },
  pace: { type: 'string' },
  champion: { type: 'string' },
  bots: { type: 'string', default: 'normal' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const PACES = { 'in-turn': 'inTurn', 'all-at-once': 'allAtOnce' } as const;
const LEVELS = { normal: 'normal', random: 'random' } as const;
const MOST_GAMES = 1_000_000;

export type Request = { to: 'run'; run: Run; json: boolean } | { to: 'help' } | { to: 'complain'; problem: string };

function named<T>(flag: string, text: string, table: Record<string, T>): T {
  const entry = Object.entries(table).find(([name]) => name === text);
  if (!entry) throw new Error(`--${flag} must be ${Object.keys(table).join(' or ')}, not "${text}".`);
  return entry[1];
}

function whole(flag: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new Error(`--${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function parse(args: string[]): Request {
  const { values } = parseArgs({ args: args.map((arg) => arg.toLowerCase()), options: FLAGS });
  if (values.help) return { to: 'help' };
  named('ruleset', values.ruleset, { [monsterTrainer.id]: monsterTrainer });
  const preset = named('preset', values.preset, PRESETS);
  const { pace, champion } = values;
  const run: Run = {
    games: whole('games', values.games, 1, MOST_GAMES),
    players: whole('players', values.players, 1, MAX_TRAINERS),
    seed: whole('seed', values.seed, 0, 2 ** 32 - 1),
    bots: named('bots', values.bots, LEVELS),
    setup: {
      ...preset,
      pace: pace === undefined ? preset.pace : named('pace', pace, PACES),
      champion: champion === undefined ? preset.champion : whole('champion', champion, CHAMPION.min, CHAMPION.max),
    },
  };
  return { to: 'run', run, json: values.json };
}

export function readFlags(args: string[]): Request {
  try {
    return parse(args);
  } catch (error) {
    return { to: 'complain', problem: error instanceof Error ? error.message : String(error) };
  }
}
