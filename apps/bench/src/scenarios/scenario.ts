// What a scenario is given, and what it finds.

import type { Programs } from '../programs.ts';
import type { Script } from '../script.ts';
import type { Verdict } from './verdict.ts';

export const FULL_SIZE = {
  /** How many different games are played, and the most moves of each. */
  games: 6,
  most: 5000,
  /** Sides that are compared take this many turns each, so that a busy moment on the machine falls on all. */
  rounds: 5,
  tables: 50,
  peers: { moves: 100, pacedMoves: 8, warmUps: 3 },
  traffic: { tables: 12, moves: 200, warmUps: 1 },
  crowd: { few: 100, many: 1000, everyMs: 2000, warmUp: 60, stagger: 11, moves: 3, flushMs: 20 },
  audience: { spectators: 500, everyMs: 50 },
  thinking: { botTables: 10, botsEach: 5, everyMs: 250, warmUp: 60, moves: 12 },
  reading: { players: 16, months: 40, requests: 20, abandonMs: 2000, everyMs: 250, warmUp: 60, moves: 16 },
  replay: { players: 16, months: 40, settleMs: 100 },
  club: { games: 100, visits: 9 },
  thread: { players: 6, posts: 1000, visits: 7 },
  archive: { few: 500, many: 100_000, tables: 20, moves: 400 },
  campaign: { players: 16, years: [1, 10], wakes: 21 },
  page: { repeats: 3, slowdown: 4, seconds: 10, everyView: true, delayed: 2, longGames: 2, turns: [50, 100, 150, 200] },
  reducers: { seconds: 0.6, warmUpSeconds: 4 },
};

export interface Bench {
  programs: Programs;
  sizes: typeof FULL_SIZE;
  /** The standard load, which games.ts chooses. */
  games: Script[];
}

export interface Findings {
  /** What `--json` prints. */
  figures: object;
  /** The first row heads the columns. */
  table: (string | number)[][];
  verdicts: Verdict[];
}

export type Scenario = (bench: Bench) => Promise<Findings>;

/** Gives each side its turn `rounds` times over, and returns what each made. */
export async function inTurn<Side, Made>(
  rounds: number,
  sides: Side[],
  turn: (side: Side, round: number) => Promise<Made>,
): Promise<Made[][]> {
  const made = sides.map((): Made[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, side] of sides.entries()) made[at]?.push(await turn(side, round));
  return made;
}

export const shortestOf = (games: Script[]): number => Math.min(...games.map(({ plays }) => plays.length));
