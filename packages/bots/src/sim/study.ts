// What the simulator needs of a game: one of them played to a small record, and figures from many records.
import type { SeatId } from '@monster-trainer/engine/core';

export interface Run<Setup = unknown> {
  ruleset: string;
  games: number;
  players: number;
  seed: number;
  bots: string;
  setup: Setup;
}

/** Plain JSON, since it may come from another process. */
export interface Played {
  finished: boolean;
  commands: number;
}

export interface Study<Setup, Game extends Played, Figures extends { medianTurns: number | null }> {
  playOne(run: Run<Setup>, seed: number): Promise<Game>;
  figures(games: Game[]): Figures;
  /** For reading: a heading, then rows, then tables of shares. */
  summary(
    run: Run<Setup>,
    figures: Figures,
  ): { heading: string; rows: [string, string | number | null][]; tables: [string, Record<string, number>][] };
}

export const seated = <Bot>(players: number, bot: Bot): Record<SeatId, Bot> =>
  Object.fromEntries(Array.from({ length: players }, (_, index) => [`p${index + 1}`, bot]));
