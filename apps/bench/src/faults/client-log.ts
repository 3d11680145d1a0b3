// All that the clients at one table were told, kept to be compared with what the server has afterwards.
import { createHash } from 'node:crypto';
import type { Connection } from '@monster-trainer/client/core';
import type { Shapes } from '@monster-trainer/engine/core';
import type { Moved, Person, Request } from '@monster-trainer/protocol/table';

const sorted = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for any two values that are equal, whatever the order of their keys. */
export const digestOf = (value: unknown): string =>
  createHash('sha1').update(JSON.stringify(value, sorted)).digest('base64');

export const moveEventsOf = ({ notices, events }: Pick<Moved<Shapes>, 'notices' | 'events'>): string =>
  digestOf([notices, events]);

export interface Acknowledged {
  by: Person | null;
  request: Request<Shapes>;
  move: number;
}

/** Every version of each move that anybody saw. There should be one, or of private events one for each viewer. */
type Digests = Map<number, Set<string>>;

function note(digests: Digests, move: number, digest: string): void {
  digests.set(move, (digests.get(move) ?? new Set<string>()).add(digest));
}

export class ClientLog {
  readonly acknowledged: Acknowledged[] = [];
  /** Notices and events, with the rolls inside them. */
  readonly moveEvents: Digests = new Map();
  readonly tables: Digests = new Map();
  /** The hash of the dice secret, as it was shown in the lobby. */
  commitment = '';
  /** Why its players gave up, if they did. */
  failure: string | null = null;

  constructor(
    readonly code: string,
    readonly ruleset: string,
  ) {}

  /** Whole tables are costly to digest, so only some clients note one at every move. */
  watch(client: Connection<Shapes>, everyTable: boolean): void {
    client.on('joined', ({ history, snapshot: { table } }) => {
      this.commitment ||= table.commitment;
      for (const moved of history) note(this.moveEvents, moved.move, moveEventsOf(moved));
      note(this.tables, table.move, digestOf(table));
    });
    client.on('moved', (moved) => {
      note(this.moveEvents, moved.move, moveEventsOf(moved));
      if (everyTable) note(this.tables, moved.move, digestOf(moved.snapshot.table));
    });
  }
}
