/** For rows that can be done without: a damaged one is left out. */
export function readable<Row, T>(rows: Row[], read: (row: Row) => T): T[] {
  return rows.flatMap((row) => {
    try {
      return [read(row)];
    } catch {
      return [];
    }
  });
}
