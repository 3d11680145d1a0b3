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

export interface Study<Setup, Game extends Played, Figures extends { medianTurns: number | null }> {
  playOne(run: Run<Setup>, seed: number, lineup: string[]): Promise<Game>;
  figures(games: Game[]): Figures;
  /** For reading: a heading, then rows, then tables of shares. */
  summary(
    run: Run<Setup>,
    figures: Figures,
  ): { heading: string; rows: [string, string | number | null][]; tables: [string, Record<string, number>][] };
}

export const seated = <Bot>(players: number, bot: Bot): Record<SeatId, Bot> =>
  Object.fromEntries(Array.from({ length: players }, (_, index) => [`p${index + 1}`, bot]));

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
