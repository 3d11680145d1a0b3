// Whether some tasks take longer on a site that holds ten times as much of something.
import { percentile } from '../percentile.ts';
import { type Findings, inTurn } from './scenario.ts';
import { ratios, verdict } from './verdict.ts';

export const LONGER = 10;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

interface Trial<Task extends string> {
  /** Its field in `--json`, and the heads of its columns. */
  name: string;
  heads: [usual: string, long: string];
  tasks: Record<Task, string>;
  /** The usual site and the long one. A visit does each task once, and gives its milliseconds. */
  visits: (() => Promise<Record<Task, number>>)[];
  rounds: number;
  visitsEach: number;
}

/** The sites take turns visit by visit. A repeat is the median of `visitsEach` visits, and the first only warms up. */
export async function flatness<Task extends string>(trial: Trial<Task>): Promise<Findings> {
  const { name, heads, tasks, visits, rounds, visitsEach } = trial;
  const keys = Object.keys(tasks) as Task[];
  const medianOf = (times: Record<Task, number>[]) =>
    Object.fromEntries(
      keys.map((key) => [
        key,
        percentile(
          times.map((each) => each[key]),
          50,
        ),
      ]),
    ) as Record<Task, number>;
  const made = await inTurn((1 + rounds) * visitsEach, visits, (visit) => visit());
  const [usual = [], long = []] = made.map((times) =>
    Array.from({ length: rounds }, (_, round) =>
      medianOf(times.slice((round + 1) * visitsEach, (round + 2) * visitsEach)),
    ),
  );
  const figures = { usual: medianOf(usual), long: medianOf(long) };
  return {
    figures: { [name]: figures },
    table: [['Median (ms)', ...heads], ...keys.map((key) => [tasks[key], figures.usual[key], figures.long[key]])],
    verdicts: keys.map((key) =>
      verdict(
        `${tasks[key]}, long over usual`,
        ratios(long, usual, (times) => times[key]),
        'at most',
        2,
      ),
    ),
  };
}
