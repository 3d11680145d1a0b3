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

/** Each kind's share of all that were counted. */
export function sharesOf<Kind extends string>(kinds: readonly Kind[], counts: Partial<Record<Kind, number>>[]): Shares {
  const totals = kinds.map((kind) => sum(counts.map((count) => count[kind] ?? 0)));
  return Object.fromEntries(kinds.map((kind, index) => [kind, share(totals[index] ?? 0, sum(totals))]));
}

/** A share of some trials, with its 95% confidence interval. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
  of: number;
}

const Z_95 = 1.96;

/** Wilson's interval, which stays within 0 and 1 however few or lopsided the trials. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { rate: 0, low: 0, high: 1, of: 0 };
  const weight = trials + Z_95 ** 2;
  const middle = successes + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  return {
    rate: share(successes, trials),
    low: Math.max(0, share(middle - reach, weight)),
    high: share(middle + reach, weight),
    of: trials,
  };
}

/** The items of each group, in the order of the groups' names. */
function grouped<T>(items: T[], groupOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groupOf(item);
    const members = groups.get(group);
    if (members) members.push(item);
    else groups.set(group, [item]);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** For each group, the rate of `success`, which runs from 0 to 1. */
export const ratesBy = <T>(items: T[], groupOf: (item: T) => string, success: (item: T) => number) =>
  Object.fromEntries(
    grouped(items, groupOf).map(([group, members]) => [group, rateOf(sum(members.map(success)), members.length)]),
  );

export const sharesIn = (rates: Record<string, Rate>): Shares =>
  Object.fromEntries(Object.entries(rates).map(([name, { rate }]) => [name, rate]));

export const percent = (part: number): string => `${(part * 100).toFixed(1)}%`;

export const wordRate = ({ rate, low, high }: Rate): string => `${percent(rate)} (${percent(low)} to ${percent(high)})`;
