// The formats of the table's own shape: its lobby, seats, clocks, dice and notices. A game's shape has its own chain.
import type { Notice } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';

/** The step from one format to the next. It is handed copies, and must give the same result every time. */
export interface TableUpgrade {
  table?(older: Table): Table;
  /** `table` leaves its argument as it is, and so needs no copy. A replay takes the step at every move. */
  pure?: true;
  /** Needed if notices change shape, since old ones are still shown in logs and replays. */
  notices?(older: Notice[]): Notice[];
}

/** The entry at index N leads from format N + 1 to the next. A released entry never changes. */
export const TABLE_UPGRADES: TableUpgrade[] = [
  // Formats 1 and 2 differ only inside a game's state, which the game's own chain upgrades.
  {},
  {
    pure: true,
    // V8 is many times slower to add keys to the result of a spread.
    table: (older) =>
      Object.assign({}, older, {
        series: older.code,
        shelved: {},
        lender: null,
        asks: [],
        replaced: [],
        expected: [],
        countdowns: {},
        extended: [],
        timeouts: {},
        covers: {},
        lost: 0,
      }),
  },
  // Format 4 writes a move's body as lines.
  {},
];
