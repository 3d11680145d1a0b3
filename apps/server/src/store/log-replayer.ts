// Putting a table together from its stored moves. Each change is applied in the format it was written in.
import { patched } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';
import { isIntact } from './checksums.ts';
import { type Bytes, textOf } from './database.ts';
import type { Formats } from './format.ts';
import type { StoredMove } from './records.ts';

export interface MoveRow {
  code: string;
  number: number;
  format: number;
  request: Bytes;
  body: Bytes;
  checksum: number | null;
}

export function moveOf({ code, number, format, checksum, ...row }: MoveRow): StoredMove {
  try {
    const [request, body] = [textOf(row.request), textOf(row.body)];
    if (!isIntact(checksum, [code, number, format, request], body)) throw new Error('It fails its checksum');
    const move: StoredMove = { ...JSON.parse(body), number, request };
    const told = move.events.every(({ to, event }) => (to === 'all' || Array.isArray(to)) && event.type);
    if (!told || ![move.notices, move.rolls, move.change].every(Array.isArray)) throw new Error('It is misshapen');
    return move;
  } catch (cause) {
    throw new Error(`Move ${number} has changed since it was stored`, { cause });
  }
}

export class LogReplayer {
  /** Without a snapshot, it starts before move 0. */
  constructor(
    private readonly formats: Formats,
    private folded: { table: Table; format: number } | null = null,
  ) {}

  get next(): number {
    return (this.folded?.table.move ?? -1) + 1;
  }

  /** The table so far, in the latest format. */
  get table(): Table {
    if (!this.folded) throw new Error('Move 0 is missing');
    return this.formats.table(this.folded.table, this.folded.format);
  }

  /** Returns the move, with its notices and events in the latest format. */
  add(row: MoveRow): StoredMove {
    const { folded, formats } = this;
    if (row.number !== this.next) throw new Error(`Move ${this.next} is missing`);
    const move = moveOf(row);
    const table = patched<Table>(folded ? formats.table(folded.table, folded.format, row.format) : {}, move.change);
    if (table.move !== row.number) throw new Error(`Move ${row.number} does not lead to its own number`);
    this.folded = { table, format: row.format };
    return formats.move(move, row.format);
  }
}
