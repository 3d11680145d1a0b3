// The simulator's command line.
import { parseArgs } from 'node:util';
import { LEVELS } from '../bot.ts';
import { named, whole } from './flag-values.ts';
import { DEFAULT_RULESET, STUDIES } from './studies.ts';
import type { AnyStudy, Run } from './study.ts';

const helpLine = (flag: string, text: string): string => `  ${flag.padEnd(17)}${text}`;

const helpFor = ({ title, ruleset, extraBots, flags }: AnyStudy): string =>
  [
    `${title} (--ruleset ${ruleset.id}, for 1 to ${ruleset.maxSeats} players):`,
    ...Object.entries(extraBots).map(([name, about]) => helpLine(`--bots ${name}`, about)),
    ...Object.entries(flags).map(([name, { value, about }]) => helpLine(`--${name} ${value}`, about)),
  ].join('\n');

export const USAGE = `Plays games between bots and prints what happened.

Usage: npm run -s sim -- [flags]

  --ruleset NAME   ${Object.keys(STUDIES).join(' or ')} (${DEFAULT_RULESET})
  --games N        how many games to play (100)
  --players N      how many bots play each game (4)
  --seed N         the same seed plays the same games (1)
  --bots LEVEL     ${LEVELS.join(', ')} or random (normal)
  --against LEVEL  a match-up: one seat plays as --bots, the rest as this, and the seats rotate
  --json           print one JSON object in place of the summary
  --help           print this

${Object.values(STUDIES).map(helpFor).join('\n\n')}`;

const FLAGS = {
  ruleset: { type: 'string', default: DEFAULT_RULESET },
  games: { type: 'string', default: '100' },
  players: { type: 'string', default: '4' },
  seed: { type: 'string', default: '1' },
  bots: { type: 'string', default: 'normal' },
  against: { type: 'string' },
  json: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

const GAME_FLAGS = Object.values(STUDIES).flatMap((study) => Object.keys(study.flags).map((name) => ({ name, study })));
const MOST_GAMES = 1_000_000;

export type SimCommand = { to: 'run'; run: Run; json: boolean } | { to: 'help' } | { to: 'complain'; problem: string };

/** The values of the flags that are the game's own. Another game's flag is an error. */
function ownFlags(game: AnyStudy, values: Record<string, unknown>): Record<string, string> {
  const given = GAME_FLAGS.filter(({ name }) => values[name] !== undefined);
  const stray = given.find(({ name }) => !(name in game.flags));
  if (stray) throw new Error(`--${stray.name} is for ${stray.study.title} alone.`);
  return Object.fromEntries(given.map(({ name }) => [name, String(values[name])]));
}

function parse(args: string[]): SimCommand {
  const gameFlags = Object.fromEntries(GAME_FLAGS.map(({ name }) => [name, { type: 'string' } as const]));
  const { values } = parseArgs({ args: args.map((arg) => arg.toLowerCase()), options: { ...gameFlags, ...FLAGS } });
  if (values.help) return { to: 'help' };
  const game = named('ruleset', values.ruleset, STUDIES);
  named<unknown>('bots', values.bots, game.bots);
  const run: Run = {
    ruleset: values.ruleset,
    games: whole('games', values.games, 1, MOST_GAMES),
    players: whole('players', values.players, 1, game.ruleset.maxSeats),
    seed: whole('seed', values.seed, 0, 2 ** 32 - 1),
    bots: values.bots,
    setup: game.setup(ownFlags(game, values)),
  };
  if (values.against !== undefined) {
    named<unknown>('against', values.against, game.bots);
    if (run.players < 2) throw new Error('--against needs at least 2 players.');
    run.against = values.against;
  }
  return { to: 'run', run, json: values.json };
}

export function readFlags(args: string[]): SimCommand {
  try {
    return parse(args);
  } catch (error) {
    return { to: 'complain', problem: error instanceof Error ? error.message : String(error) };
  }
}
