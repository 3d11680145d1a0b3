// What is stored for a move.

import type { LoggedRoll, Shapes, Told } from '@monster-trainer/engine/core';
import type { Notice } from '@monster-trainer/protocol/table';
import { changeBetween } from '@monster-trainer/protocol/table';
import type { Operation } from 'fast-json-patch';
import type { Post } from '../alerts/group/bulletins.ts';
import type { Alert } from '../alerts/occasion.ts';
import type { Kept } from '../results/keeping.ts';
import type { GameResult } from '../results/result.ts';
import type { TableAct } from '../table/commands.ts';
import { type Summary, summaryOf } from '../table/summary.ts';
import type { Rules, Table } from '../table/table.ts';
import { type Shown, shownBetween } from './shown.ts';

/** A table is stored whole this often, so that waking never replays more moves than this. */
export const SNAPSHOT_EVERY = 100;
export const RECENT_MOVES = 100;

export interface StoredMove {
  number: number;
  at: number;
  /** Names the request that made it, so that a repeat makes no second move. */
  request: string;
  /** Null for move 0, which creates the table. */
  act: TableAct | null;
  notices: Notice[];
  events: Told<Shapes['event']>[];
  rolls: LoggedRoll[];
  /** A JSON Patch from the table before to the table after. Nothing ever runs the rules again. */
  change: Operation[];
}

export interface Commit {
  table: Table;
  summary: Summary;
  move: StoredMove;
  shown?: Shown;
  alerts?: Alert[];
  posts?: Post[];
  /** On move 0, the club in which the table was started. */
  club?: string;
  kept?: Kept;
  /** On the move that ends the game. */
  result?: GameResult | null;
}

export function commitOf(
  before: Partial<Table>,
  { table, notices, events, rolls }: { table: Table } & Pick<StoredMove, 'notices' | 'events' | 'rolls'>,
  origin: Pick<StoredMove, 'act' | 'request' | 'at'>,
  rules: Rules,
): Commit {
  // The first move under new rules stores its state whole. An upgrade may draw on today's content, and a later release
  // would then give the stored changes that follow a different state to start from.
  const change = changeBetween(before.formerRules && !table.formerRules ? { ...before, state: null } : before, table);
  return {
    table,
    summary: summaryOf(table, rules),
    move: { number: table.move, ...origin, notices, events, rolls, change },
    shown: before.state ? shownBetween(before as Table, table, rules) : undefined,
  };
}

export const creationOf = (table: Table, at: number, rules: Rules): Commit =>
  commitOf({}, { table, notices: [], events: [], rolls: [] }, { act: null, request: 'create', at }, rules);
