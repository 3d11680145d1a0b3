// The base content is keyed by its names, so that no table spells anything twice.

/** "The Washed-Out Bridge" gives `theWashedOutBridge`. */
export const idOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[’'.,]/g, '')
    .replace(/[^a-z0-9]+(.?)/g, (_, next: string) => next.toUpperCase());

export function keyed<T>(entries: T[], nameOf: (entry: T) => string): Record<string, T> {
  const table: Record<string, T> = {};
  for (const entry of entries) {
    const id = idOf(nameOf(entry));
    if (Object.hasOwn(table, id)) throw new Error(`Two entries are called ${id}`);
    table[id] = entry;
  }
  return table;
}
