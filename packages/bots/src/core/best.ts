// Picking the best of several things.

export interface Scored<T> {
  item: T;
  score: number;
}

/** The item with the highest score. The earliest wins a tie, so that a suggestion never flickers. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): Scored<T> | undefined {
  let top: Scored<T> | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!top || score > top.score) top = { item, score };
  }
  return top;
}

/** For lists that the rules never leave empty. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): Scored<T> {
  const top = best(items, scoreOf);
  if (!top) throw new Error('There is nothing to choose from');
  return top;
}
