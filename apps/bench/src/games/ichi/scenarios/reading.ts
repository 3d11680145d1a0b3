// People's tables on a server that is being asked for the replay of a long campaign.
import { setMaxListeners } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { newToken } from '@monster-trainer/client/core';
import { MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { startServer } from '../../../../../server/src/server.ts';
import { readSettings } from '../../../../../server/src/settings.ts';
import { folderFor, hostFolder } from '../../../hosts/ours.ts';
import { Load, p50Of, p99Of, together } from '../../../load.ts';
import { percentile } from '../../../percentile.ts';
import { inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import { stretchesOf } from '../../../script.ts';
import { storeCampaign } from '../long-campaign.ts';

const MB = 2 ** 20;

interface Asking {
  url: string;
  /** Each player's replay is their own, so the server cannot answer them all with one. */
  tokens: string[];
}

/**
 * Resolves when the replay has come or been given up. Each request is from another address, as a proxy would name it.
 */
function ask({ url, tokens }: Asking, nth: number, signal: AbortSignal): Promise<void> {
  const headers = {
    'content-type': 'application/json',
    'accept-encoding': 'gzip',
    'x-forwarded-for': `192.0.2.${nth}`,
  };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers, signal }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`A replay was refused with ${response.statusCode}`));
      response.on('close', resolve).resume();
    })
      .on('error', (error) => (signal.aborted ? resolve() : reject(error)))
      .end(JSON.stringify({ token: tokens[nth % tokens.length] }));
  });
}

export const reading: Scenario = async ({ programs, games, sizes }) => {
  const { players, months, requests, abandonMs, everyMs, warmUp, moves } = sizes.reading;
  const scripts = stretchesOf(games, sizes.tables, warmUp + 3 * sizes.rounds * moves);
  const dataDir = await folderFor(programs, scripts);
  const tokens = Array.from({ length: players }, newToken);
  const storing = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir }));
  const { code } = await storeCampaign(storing, tokens, months / MONTHS_A_YEAR).finally(() => storing.stop());
  const host = await hostFolder(programs, dataDir, scripts);
  const asking = { url: `http://127.0.0.1:${host.server.ready.port}/api/games/${code}/replay`, tokens };
  const load = await Load.on(host);
  await load.run(warmUp);
  const began = performance.now();
  await ask(asking, 0, new AbortController().signal);
  const aloneSeconds = (performance.now() - began) / 1000;

  /** Requests are given up after `patienceMs`, or else when the tables have made their moves. */
  async function turn({ count, patienceMs }: { count: number; patienceMs?: number }) {
    await sleep(2 * everyMs);
    await host.server.peakBytes();
    const leaving = new AbortController();
    setMaxListeners(0, leaving.signal);
    const timer = patienceMs && setTimeout(() => leaving.abort(), patienceMs);
    const asked = Array.from({ length: count }, (_, nth) => ask(asking, nth, leaving.signal));
    const [run] = await Promise.all([load.run(moves, everyMs).finally(() => leaving.abort()), ...asked]);
    clearTimeout(timer);
    return { ...run, peakBytes: await host.server.peakBytes() };
  }

  const sides = [{ count: 0 }, { count: requests, patienceMs: abandonMs }, { count: requests }];
  const turns = await inTurn(sizes.rounds, sides, turn);
  await load.check().finally(() => load.stop());

  const figuresOf = (runs: (typeof turns)[number] = []) => {
    const { latencies, seconds, cpuSeconds } = together(runs);
    return {
      cpuPercent: (100 * cpuSeconds) / seconds,
      peakMb: Math.max(...runs.map(({ peakBytes }) => peakBytes)) / MB,
      p50Ms: percentile(latencies, 50),
      p99Ms: percentile(latencies, 99),
    };
  };
  const [none, abandoned, awaited] = [figuresOf(turns[0]), figuresOf(turns[1]), figuresOf(turns[2])];
  const timed = `${(sizes.tables * moves * sizes.rounds).toLocaleString('en')} moves, beside`;
  return {
    figures: { reading: { none, abandoned, awaited, aloneSeconds } },
    table: [
      [timed, 'CPU (% of a core)', 'Peak memory (MB)', 'Median (ms)', 'p99 (ms)'],
      ['No replays', ...Object.values(none)],
      [`${requests} replays, abandoned after ${abandonMs / 1000} s`, ...Object.values(abandoned)],
      [`${requests} replays, waited for throughout`, ...Object.values(awaited)],
    ],
    verdicts: Object.entries({ abandoned: turns[1], 'waited for': turns[2] }).flatMap(([how, runs]) => [
      verdict(`Median with replays ${how}, over that with none`, ratios(runs, turns[0], p50Of), 'at most', 2),
      verdict(`p99 with replays ${how}, over that with none`, ratios(runs, turns[0], p99Of), 'at most', 2),
    ]),
  };
};
