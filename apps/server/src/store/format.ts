// Versions of the stored table. A format is the shape of a Table, its game state and its moves.
import type { Table } from '../table/table.ts';

/** The entry at index N turns a table of format N + 1 into the next format. Append only. */
const UPGRADES: ((table: Table) => Table)[] = [];

export const FORMAT = UPGRADES.length + 1;

export function upgraded(table: Table, format: number): Table {
  if (!(format >= 1 && format <= FORMAT)) throw new Error(`Format ${format} is not one that this release can read`);
  return UPGRADES.slice(format - 1).reduce((older, upgrade) => upgrade(older), table);
}
