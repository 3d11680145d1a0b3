// The commands that the table reducer takes.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import type { Person, Phase, PlaceId, Request, ThreadRequest } from '@monster-trainer/protocol/table';
import type { Draft, RuleResult } from './draft.ts';
import type { LoadedPack, Rules } from './table.ts';

/** The requests that change nothing stored in the table. */
export type UnstoredRequest = Extract<Request<Shapes>, { type: 'chat' | 'react' | 'watch' | 'active' | 'ping' }>;

/** A pack is too large for a socket, so it comes over HTTP. */
export type TableCommand =
  Exclude<Request<Shapes>, UnstoredRequest | ThreadRequest> | { type: 'setPack'; pack: LoadedPack | null };

/** How somebody showed themselves: by opening the table, by a socket that came back unasked, or by doing something. */
export type ReturnCause = 'opened' | 'reconnected' | 'acted';

/** A command that the server issues itself, with no person behind it. */
export type ServerCommand =
  | { type: 'botPlays'; seat: SeatId; decision: number; command: Shapes['command'] }
  | { type: 'returned'; person: Person; sign: ReturnCause }
  | { type: 'hostAway' }
  | { type: 'countdownEnded'; place: PlaceId }
  /** The operator moves a place, unless it has changed hands since they looked. */
  | { type: 'reassign'; place: PlaceId; from: Person | null; to: Person }
  /** Stores what time alone has changed: deadlines that an outage has put off, and absences that have ended. */
  | { type: 'caughtUp' }
  /** Stores that somebody is at an unattended game, and whether its host is. */
  | { type: 'visited' }
  | { type: 'deadline' }
  /** Stores the time used so far, before the table sleeps. */
  | { type: 'stopClocks' };

export type TableAct = { by: Person; command: TableCommand } | { by: null; command: ServerCommand };

export interface TableRule<Type extends TableCommand['type']> {
  hostOnly?: true;
  /** Whether this command is the referee's, and so not the host's. */
  refereeOnly?(rules: Rules, command: Extract<TableCommand, { type: Type }>): boolean;
  /** The phases in which it is allowed: any, if left out. */
  during?: Phase[];
  apply(draft: Draft, person: Person, command: Extract<TableCommand, { type: Type }>): RuleResult;
}
