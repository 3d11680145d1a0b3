// A game written out beforehand, so that a load client has only to send the next command.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { Table } from '../../server/src/table/table.ts';

export interface Play {
  /** Counts from 0, in the order of the table's `seating`. */
  player: number;
  seat: SeatId;
  decision: number;
  command: Shapes['command'];
}

/**
 * A game, or a stretch of one. `tables[n]` is the table before `plays[n]`, and the last is the table after them all.
 */
export interface Script {
  tokens: string[];
  tables: Table[];
  plays: Play[];
}

export function tableAt({ tables }: Script, at: number): Table {
  const table = tables.at(at);
  if (!table) throw new Error(`The script has no table ${at}`);
  return table;
}

export const stretchOf = ({ tokens, tables, plays }: Script, from: number, length: number): Script => ({
  tokens,
  tables: tables.slice(from, from + length + 1),
  plays: plays.slice(from, from + length),
});

/** `count` stretches of `length` plays, spread evenly from the games' beginnings to their ends. */
export function stretchesOf(games: Script[], count: number, length: number): Script[] {
  const long = games.filter(({ plays }) => plays.length >= length);
  return Array.from({ length: count }, (_, at) => {
    const game = long[at % long.length];
    if (!game) throw new Error(`No game lasted ${length} moves`);
    return stretchOf(game, Math.round(((game.plays.length - length) * at) / Math.max(1, count - 1)), length);
  });
}
