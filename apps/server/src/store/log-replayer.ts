// Rebuilding a table from its stored moves. Each change is applied to the table in the shape that it was written for.
import { patched } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';
import type { Formats, WrittenAs } from './format.ts';
import { type MoveRow, parseMove } from './move-row.ts';
import type { StoredMove } from './records.ts';

/** A table in the shape in which its last move was written. */
export interface WrittenTable {
  table: Table;
  shape: WrittenAs;
}

/** `before` is null ahead of move 0. */
export function tableAfter(
  formats: Formats,
  before: WrittenTable | null,
  { number, change }: Pick<StoredMove, 'number' | 'change'>,
  shape: WrittenAs,
): WrittenTable {
  const table = patched<Table>(before ? formats.table(before.table, before.shape, shape) : {}, change);
  if (table.move !== number) throw new Error(`Move ${number} does not lead to its own number`);
  return { table, shape };
}

export class LogReplayer {
  /** Without a snapshot, it starts before move 0. */
  constructor(
    private readonly formats: Formats,
    private current: WrittenTable | null = null,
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
    const { move, shape } = parseMove(row, formats);
    this.current = tableAfter(formats, current, move, shape);
    return formats.move(move, shape, this.current.table.ruleset);
  }
}
