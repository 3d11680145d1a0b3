// Giving a table back the time in which nobody could play.
import type { Notice } from '@monster-trainer/protocol/table';
import { deadlineOf } from './by-post.ts';
import type { Rules, Table } from './table.ts';

const MINUTE_MS = 60_000;

/**
 * The table with its true deadlines, given the site's total of lost time. The end of a pause makes up for all of it.
 */
export function caughtUp(table: Table, rules: Rules, lost: number, backAt: number): Table {
  const owed = lost - table.lost;
  if (owed === 0 || !rules.postpone) return table;
  const state =
    table.state && table.phase === 'playing' && !table.paused ? rules.postpone(table.state, owed, backAt) : table.state;
  return { ...table, lost, state };
}

/** A restart is too short to announce, and so is an outage that left the deadline at its set hour. */
export function outageNotices(stored: Table, caught: Table, rules: Rules): Notice[] {
  const minutes = Math.floor((caught.lost - stored.lost) / MINUTE_MS);
  return minutes > 0 && deadlineOf(stored, rules) !== deadlineOf(caught, rules)
    ? [{ type: 'timeGivenBack', minutes }]
    : [];
}
