// What a move shows in a replay. A game that runs for years stores this with each move, since working it out again from
// thousands of changes to the whole table takes seconds.
import { changeBetween } from '@monster-trainer/protocol/table';
import type { Operation } from 'fast-json-patch';
import { type Rules, type Table, viewOf } from '../table/table.ts';

export interface Shown {
  /** The epoch in which the move rolled, which decides when its rolls may be shown. */
  epoch: number;
  /** A JSON Patch to the spectator's view. */
  change: Operation[];
}

export function replayViewOf(table: Table, rules: Rules): object {
  const view = viewOf(table, rules);
  // A replay is passed round, and the rematch's code would let its readers into the next game.
  view.rematch = null;
  return view;
}

/** A later release may upgrade a game under former rules to another view, so no change is stored from such a view. */
export function shownBetween(before: Table, after: Table, rules: Rules): Shown | undefined {
  if (!rules.epoch || before.formerRules) return undefined;
  return { epoch: before.epoch, change: changeBetween(replayViewOf(before, rules), replayViewOf(after, rules)) };
}
