// What the simulator needs of a game: one of them played to a small record, and figures from many records.
import type { SeatId } from '@monster-trainer/engine/core';

export interface Run<Setup = unknown> {
  ruleset: string;
  games: number;
  players: number;
  seed: number;
  bots: string;
  /** A match-up: one seat plays as `bots` and all the others as this. */
  against?: string;
  setup: Setup;
}

/** Plain JSON, since it may come from another process. */
export interface Played {
  finished: boolean;
  commands: number;
  /** Each seat's share of the win, in the order of the deal's lineup. A match-up needs it. */
  wins?: number[];
}

/** One game to play. */
export interface Deal {
  seed: number;
  /** The name of each seat's bot. */
  lineup: string[];
}

/** The one figure that every game gives. */
export interface CommonFigures {
  medianTurns: number | null;
}

export interface Study<Setup, Game extends Played, Figures extends CommonFigures> {
  title: string;
  ruleset: { id: string; maxSeats: number };
  /** It is played when `--ruleset` is left out. */
  isDefault?: true;
  bots: Record<string, unknown>;
  /** For `--help`: what each bot is, apart from the usual levels and `random`. */
  extraBots: Record<string, string>;
  /** The flags that this game alone takes, with their help. */
  flags: Record<string, { value: string; about: string }>;
  /** The game's options, from those of its flags that were given. */
  setup(flags: Partial<Record<string, string>>): Setup;
  playOne(run: Run<Setup>, seed: number, lineup: string[]): Promise<Game>;
  figures(games: Game[]): Figures;
  /** For reading: a heading, then rows, then tables of shares. */
  summary(
    run: Run<Setup>,
    figures: Figures,
  ): { heading: string; rows: [string, string | number | null][]; tables: [string, Record<string, number>][] };
}

export type AnyStudy = Study<unknown, Played, CommonFigures>;

/** Seats p1, p2… with the bots that a lineup names. */
export function linedUp<Bot>(lineup: string[], bots: Record<string, Bot>): Record<SeatId, Bot> {
  return Object.fromEntries(
    lineup.map((name, index) => {
      const bot = bots[name];
      if (!bot) throw new Error(`There is no bot called ${name}`);
      return [`p${index + 1}`, bot];
    }),
  );
}
