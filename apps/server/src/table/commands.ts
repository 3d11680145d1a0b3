// The commands that the table reducer takes.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { Person, Phase, Request } from '@monster-trainer/protocol';
import type { Draft, Verdict } from './draft.ts';

/** The requests that change nothing stored in the table. */
export type Talk = Extract<Request<Shapes>, { type: 'chat' | 'react' | 'watch' | 'ping' }>;

export type TableCommand = Exclude<Request<Shapes>, Talk>;

/** What the server itself asks for. */
export type Prompt =
  | { type: 'botPlays'; seat: SeatId; decision: number; command: Shapes['command'] }
  | { type: 'returned'; seat: SeatId }
  | { type: 'hostAway' }
  | { type: 'deadline' }
  /** Stores the time used so far, before the table sleeps. */
  | { type: 'stopClocks' };

export type TableAct = { by: Person; command: TableCommand } | { by: null; command: Prompt };

export interface TableRule<Type extends TableCommand['type']> {
  hostOnly?: true;
  /** The phases in which it is allowed: any, if left out. */
  during?: Phase[];
  apply(draft: Draft, person: Person, command: Extract<TableCommand, { type: Type }>): Verdict;
}
