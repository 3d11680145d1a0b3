// The arithmetic of reports.

export type Shares = Record<string, number>;

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const low = sorted[Math.floor((sorted.length - 1) / 2)];
  const high = sorted[Math.floor(sorted.length / 2)];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const share = (part: number, whole: number): number =>
  whole === 0 ? 0 : Math.round((part / whole) * 10_000) / 10_000;

/** The mean of `value` for each group. */
export function meansBy<T>(items: T[], groupOf: (item: T) => string, value: (item: T) => number): Shares {
  const groups = [...new Set(items.map(groupOf))].sort();
  return Object.fromEntries(
    groups.map((group) => {
      const members = items.filter((item) => groupOf(item) === group);
      return [group, share(sum(members.map(value)), members.length)];
    }),
  );
}

/** Each kind's share of all that were counted. */
export function sharesOf<Kind extends string>(kinds: readonly Kind[], counts: Partial<Record<Kind, number>>[]): Shares {
  const totals = kinds.map((kind) => sum(counts.map((count) => count[kind] ?? 0)));
  return Object.fromEntries(kinds.map((kind, index) => [kind, share(totals[index] ?? 0, sum(totals))]));
}
