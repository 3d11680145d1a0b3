// Which items two lists have in common, when some have been put in or taken out and the rest have moved along.

/** An item's place in the list before, and in the list after. */
export type Match = [number, number];

/** The longest run of equal items that keeps its order. Of items that repeat, some may go unmatched. */
export function alignmentOf(before: unknown[], after: unknown[]): Match[] {
  const places = new Map(before.map((item, at) => [JSON.stringify(item), at]));
  type Run = { match: Match; earlier: Run | undefined };
  // For each length, the run that ends earliest in `before`.
  const runs: Run[] = [];
  for (const [at, item] of after.entries()) {
    const was = places.get(JSON.stringify(item));
    if (was === undefined) continue;
    const length = runs.findLastIndex(({ match }) => match[0] < was) + 1;
    runs[length] = { match: [was, at], earlier: runs[length - 1] };
  }
  const matches: Match[] = [];
  for (let run = runs.at(-1); run; run = run.earlier) matches.push(run.match);
  return matches.reverse();
}
