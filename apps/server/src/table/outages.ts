// Giving a table back the time in which nobody could play.
import type { Notice } from '@monster-trainer/protocol/table';
import { deadlineOf } from './by-post.ts';
import type { Rules, Table } from './table.ts';

const MINUTE_MS = 60_000;

/**
 * The table with its true deadlines, given the site's total of lost time. The end of a pause makes up for all of it.
 */
export function caughtUp(table: Table, rules: Rules, lost: number, now: number): Table {
  const owed = lost - table.lost;
  if (owed === 0 || !rules.postpone) return table;
  const state =
    table.state && table.phase === 'playing' && !table.paused ? rules.postpone(table.state, owed, now) : table.state;
  return { ...table, lost, state };
}

/** A restart is too short to announce. */
export function outageNotices(table: Table, rules: Rules, lost: number): Notice[] {
  const minutes = Math.floor((lost - table.lost) / MINUTE_MS);
  return minutes > 0 && rules.postpone && deadlineOf(table, rules) !== null ? [{ type: 'timeGivenBack', minutes }] : [];
}
