/** For a list that the rules never leave empty. */
export function firstOf<Item>(items: readonly Item[]): Item {
  const [first] = items;
  if (first === undefined) throw new Error('The list is empty');
  return first;
}

/** A table with the same keys, and each entry changed. */
export const mapped = <From, To>(
  table: Record<string, From>,
  change: (entry: From, id: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, change(entry, id)]));
