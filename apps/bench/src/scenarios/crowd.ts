// Many tables on one process, at the pace of people.

import { hostOurs } from '../hosts/ours.ts';
import { Load } from '../load.ts';
import { percentile } from '../percentile.ts';
import { stretchesOf } from '../script.ts';
import type { Bench, Scenario } from './scenario.ts';
import { verdict } from './verdict.ts';

const MB = 1e6;

async function measure({ programs, games, sizes }: Bench, tables: number) {
  const { everyMs, warmUp } = sizes.crowd;
  const moves = sizes.crowd.moves * sizes.rounds;
  const host = await hostOurs(programs, stretchesOf(games, tables, warmUp + moves));
  const empty = await host.server.usage(true);
  const load = await Load.on(host);
  // This also fills each room's memory of its latest moves.
  await load.run(warmUp);
  const { latencies, cpuSeconds, seconds } = await load.run(moves, everyMs);
  const { rssBytes } = await host.server.usage(true);
  await load.check().finally(() => load.stop());
  return {
    tables,
    moves: latencies.length,
    p50Ms: percentile(latencies, 50),
    p99Ms: percentile(latencies, 99),
    cpuPercent: (100 * cpuSeconds) / seconds,
    residentMb: rssBytes / MB,
    mbPerTable: (rssBytes - empty.rssBytes) / tables / MB,
  };
}

export const crowd: Scenario = async (bench) => {
  const few = await measure(bench, bench.sizes.crowd.few);
  const many = await measure(bench, bench.sizes.crowd.many);
  return {
    figures: { crowd: { few, many } },
    table: [
      ['Tables', 'Moves', 'Median (ms)', 'p99 (ms)', 'CPU (% of a core)', 'Resident memory (MB)', 'MB a table'],
      Object.values(few),
      Object.values(many),
    ],
    verdicts: [
      verdict('p99 with many tables, over that with few', [many.p99Ms / few.p99Ms], 'at most', 5),
      verdict('Memory a table, with many', [many.mbPerTable], 'at most', 1, ' MB'),
    ],
  };
};
