// The simulator's command line.
import { parseArgs } from 'node:util';
import { DEFAULT_OPTIONS, MAX_TRAINERS as MAX_CAMPAIGNERS } from '@monster-trainer/engine/ichi';
import { CHAMPION, MAX_TRAINERS, monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { ICHI_BOTS } from './ichi.ts';
import type { Run } from './study.ts';
import { TRAINER_BOTS } from './trainer.ts';

export const USAGE = `Plays games between bots and prints what happened.

Usage: npm run -s sim -- [flags]

  --ruleset NAME   monster-trainer (the default) or ichi-plains
  --games N        how many games to play (100)
  --players N      1 to ${MAX_TRAINERS}, or to ${MAX_CAMPAIGNERS} in Ichi Plains (4)
  --seed N         the same seed plays the same games (1)
  --bots LEVEL     easy, normal, hard or random (normal). Monster Trainer also has no-hunt, a Hard bot
                   that never hunts, and Ichi Plains has reckless, a Normal one that buys no provisions
  --against LEVEL  a match-up: one seat plays as --bots, the rest as this, and the seats rotate
  --json           print one JSON object in place of the summary
  --help           print this

For Monster Trainer alone:
  --preset NAME    classic or quick (classic)
  --pace NAME      in-turn or all-at-once (the preset's)
  --champion N     the Rank that wins, ${CHAMPION.min} to ${CHAMPION.max} (the preset's)`;

const FLAGS = {
  ruleset: { type: 'string', default: monsterTrainer.id },
  games: { type: 'string', default: '100' },
  players: { type: 'string', default: '4' },
  seed: { type: 'string', default: '1' },
  preset: { type: 'string' },
  pace: { type: 'string' },
  champion: { type: 'string' },
  bots: { type: 'string', default: 'normal' },
  against: { type: 'string' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const PACES = { 'in-turn': 'inTurn', 'all-at-once': 'allAtOnce' } as const;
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

type SetupFlags = Partial<Record<'preset' | 'pace' | 'champion', string>>;

function trainerSetup({ preset: name = 'classic', pace, champion }: SetupFlags): object {
  const preset = named('preset', name, PRESETS);
  return {
    ...preset,
    pace: pace === undefined ? preset.pace : named('pace', pace, PACES),
    champion: champion === undefined ? preset.champion : whole('champion', champion, CHAMPION.min, CHAMPION.max),
  };
}

function ichiSetup({ preset, pace, champion }: SetupFlags): object {
  if (preset ?? pace ?? champion) throw new Error('--preset, --pace and --champion are for Monster Trainer alone.');
  return { ...DEFAULT_OPTIONS, deadlineMinutes: null };
}

const RULESETS = {
  'monster-trainer': { seats: MAX_TRAINERS, bots: TRAINER_BOTS, setup: trainerSetup },
  'ichi-plains': { seats: MAX_CAMPAIGNERS, bots: ICHI_BOTS, setup: ichiSetup },
};

function parse(args: string[]): Request {
  const { values } = parseArgs({ args: args.map((arg) => arg.toLowerCase()), options: FLAGS });
  if (values.help) return { to: 'help' };
  const game = named('ruleset', values.ruleset, RULESETS);
  named<unknown>('bots', values.bots, game.bots);
  const run: Run = {
    ruleset: values.ruleset,
    games: whole('games', values.games, 1, MOST_GAMES),
    players: whole('players', values.players, 1, game.seats),
    seed: whole('seed', values.seed, 0, 2 ** 32 - 1),
    bots: values.bots,
    setup: game.setup(values),
  };
  if (values.against !== undefined) {
    named<unknown>('against', values.against, game.bots);
    if (run.players < 2) throw new Error('--against needs at least 2 players.');
    run.against = values.against;
  }
  return { to: 'run', run, json: values.json };
}

export function readFlags(args: string[]): Request {
  try {
    return parse(args);
  } catch (error) {
    return { to: 'complain', problem: error instanceof Error ? error.message : String(error) };
  }
}
