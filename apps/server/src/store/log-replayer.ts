// Rebuilding a table from its stored moves. Each change is applied to the table in the shape that it was written for.
import { patched } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';
import { isIntact } from './checksums.ts';
import { type Bytes, textOf } from './database.ts';
import type { Formats, Versions, WrittenAs } from './format.ts';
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

export class LogReplayer {
  /** Without a snapshot, it starts before move 0. */
  constructor(
    private readonly formats: Formats,
    private current: { table: Table; shape: WrittenAs } | null = null,
  ) {}

  get next(): number {
    return (this.current?.table.move ?? -1) + 1;
  }

  /** The table so far, in the latest shape. */
  get table(): Table {
    if (!this.current) throw new Error('Move 0 is missing');
    return this.formats.table(this.current.table, this.current.shape);
  }

  /** Returns the move, with its notices and events in the latest shape. */
  add(row: MoveRow): StoredMove {
    const { current, formats } = this;
    if (row.number !== this.next) throw new Error(`Move ${this.next} is missing`);
    const { move, shape } = parseMove(row);
    const table = patched<Table>(current ? formats.table(current.table, current.shape, shape) : {}, move.change);
    if (table.move !== row.number) throw new Error(`Move ${row.number} does not lead to its own number`);
    this.current = { table, shape };
    return formats.move(move, shape, table.ruleset);
  }
}
