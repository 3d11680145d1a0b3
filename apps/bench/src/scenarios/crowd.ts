// Many tables on one process, at the pace of people, on this machine's disk and on a slower one.
import { hostOurs } from '../hosts/ours.ts';
import { Load, p50Of, p99Of, type Run, together } from '../load.ts';
import { stretchesOf } from '../script.ts';
import { type Bench, inTurn, type Scenario } from './scenario.ts';
import { ratios, verdict } from './verdict.ts';

const MB = 1e6;
/** The tables are in this many groups, each `stagger` moves ahead of the last, so that their snapshots are spread. */
const STAGGERS = 10;

function figuresOf(runs: Run[]) {
  const run = together(runs);
  return { moves: run.moves, p50Ms: p50Of(run), p99Ms: p99Of(run), cpuPercent: (100 * run.cpuSeconds) / run.seconds };
}

async function measure({ programs, games, sizes }: Bench, tables: number) {
  const { everyMs, warmUp, stagger, moves, flushMs } = sizes.crowd;
  const length = warmUp + (STAGGERS - 1) * stagger + 2 * moves * sizes.rounds;
  const host = await hostOurs(programs, stretchesOf(games, tables, length));
  const empty = await host.server.usage(true);
  const load = await Load.on(host);
  // This also fills each room's memory of its latest moves.
  await load.run(warmUp);
  for (let group = 1; group < STAGGERS; group++) await load.part(Math.floor((tables * group) / STAGGERS)).run(stagger);
  const [quick = [], slow = []] = await inTurn(sizes.rounds, [0, flushMs], async (addedMs) => {
    await host.server.result({ flushMs: addedMs });
    return load.run(moves, everyMs);
  });
  const { rssBytes } = await host.server.usage(true);
  await load.check().finally(() => load.stop());
  const memory = { residentMb: rssBytes / MB, mbPerTable: (rssBytes - empty.rssBytes) / tables / MB };
  return { quick, slow, figures: { tables, ...figuresOf(quick), ...memory, slowDisk: figuresOf(slow) } };
}

export const crowd: Scenario = async (bench) => {
  const few = await measure(bench, bench.sizes.crowd.few);
  const many = await measure(bench, bench.sizes.crowd.many);
  const added = `${bench.sizes.crowd.flushMs} ms added to each flush`;
  return {
    figures: { crowd: { few: few.figures, many: many.figures } },
    table: [
      ['Tables', 'Moves', 'Median (ms)', 'p99 (ms)', 'CPU (% of a core)', 'Resident memory (MB)', 'MB a table'],
      ...[few, many].map(({ figures: { slowDisk: _, ...figures } }) => Object.values(figures)),
      ...[few, many].map(({ figures: { tables, slowDisk } }) => [
        `${tables.toLocaleString('en')}, with ${added}`,
        ...Object.values(slowDisk),
        '',
        '',
      ]),
    ],
    verdicts: [
      verdict('p99 with many tables, over that with few', ratios(many.quick, few.quick, p99Of), 'at most', 3),
      verdict(`The same, with ${added}`, ratios(many.slow, few.slow, p99Of), 'at most', 3),
      verdict('Memory a table, with many', [many.figures.mbPerTable], 'at most', 1, ' MB'),
    ],
  };
};
