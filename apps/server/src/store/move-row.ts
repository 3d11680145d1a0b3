// A move as a row of the database.
import { isIntact } from './checksums.ts';
import { type Bytes, textOf } from './database.ts';
import type { Versions, WrittenAs } from './format.ts';
import type { StoredMove } from './records.ts';

export interface MoveRow {
  code: string;
  number: number;
  format: number;
  request: Bytes;
  body: Bytes;
  checksum: number | null;
}

/** The move in a row, not yet upgraded. */
export function parseMove({ code, number, format, checksum, ...row }: MoveRow): { move: StoredMove; shape: WrittenAs } {
  try {
    const [request, body] = [textOf(row.request), textOf(row.body)];
    if (!isIntact(checksum, [code, number, format, request], body)) throw new Error('It fails its checksum');
    const { versions = {}, ...stored }: StoredMove & { versions?: Versions } = JSON.parse(body);
    const move = { ...stored, number, request };
    const told = move.events.every(({ to, event }) => (to === 'all' || Array.isArray(to)) && event.type);
    if (!told || ![move.notices, move.rolls, move.change].every(Array.isArray)) throw new Error('It is misshapen');
    return { move, shape: { format, versions } };
  } catch (cause) {
    throw new Error(`Move ${number} has changed since it was stored`, { cause });
  }
}
