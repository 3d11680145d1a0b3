// The same game at two tables of one server, one of them full of spectators.

import { codeOf, hostOurs } from '../hosts/ours.ts';
import { Load, p99Of, type Run, together } from '../load.ts';
import { percentile } from '../percentile.ts';
import { stretchesOf } from '../script.ts';
import { inTurn, type Scenario, shortestOf } from './scenario.ts';
import { ratios, verdict } from './verdict.ts';

/** Other tables, which play before anything is timed. */
const WARM_UP_TABLES = 10;

const spreadOf = (latencies: number[]) => ({ p50Ms: percentile(latencies, 50), p99Ms: percentile(latencies, 99) });

export const audience: Scenario = async ({ programs, games, sizes }) => {
  const { spectators, everyMs } = sizes.audience;
  const length = shortestOf(games);
  const same = stretchesOf(games, 1, length);
  const host = await hostOurs(programs, [...same, ...same, ...stretchesOf(games, WARM_UP_TABLES, length)]);
  const load = await Load.on(host);
  const watching = await programs.start('spectators', { ...host.server.ready, code: codeOf(1), count: spectators });
  await load.part(2).run(length);

  const tables = [load.part(0, 1), load.part(1, 2)];
  const runs = await inTurn(sizes.rounds, tables, (table) => table.run(Math.floor(length / sizes.rounds), everyMs));
  const [unwatched, watched] = runs.map(together) as [Run, Run];
  const { heardAt, counts } = await watching.result<{ heardAt: number[]; counts: number[] }>();
  await watching.stop();
  await load.check().finally(() => load.stop());
  if (counts.length !== watched.moves || counts.some((count) => count !== spectators))
    throw new Error('A spectator missed a move');

  const figures = {
    unwatched: spreadOf(unwatched.latencies),
    watched: spreadOf(watched.latencies),
    spectators: spreadOf(watched.sentAt.map((sent, move) => (heardAt[move] ?? Number.NaN) - sent)),
  };
  return {
    figures: { audience: figures },
    table: [
      [`${watched.moves} moves, until heard by`, 'Median (ms)', 'p99 (ms)'],
      ['The players, with no spectators', ...Object.values(figures.unwatched)],
      [`The players, with ${spectators} spectators`, ...Object.values(figures.watched)],
      ['The last spectator', ...Object.values(figures.spectators)],
    ],
    verdicts: [verdict('Players’ p99 when watched, over unwatched', ratios(runs[1], runs[0], p99Of), 'at most', 2)],
  };
};
