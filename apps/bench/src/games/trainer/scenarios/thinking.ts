// People's tables on a server whose other tables are full of Hard bots.
import { setTimeout as sleep } from 'node:timers/promises';
import { createGame, joinTable, newToken } from '@monster-trainer/client';
import { CHAMPION, PRESETS } from '@monster-trainer/engine/trainer';
import type { BotSpeed } from '@monster-trainer/protocol/table';
import { joinOurs } from '../../../hosts/join.ts';
import { hostOurs } from '../../../hosts/ours.ts';
import { Load, p99Of, type Run, together } from '../../../load.ts';
import { percentile } from '../../../percentile.ts';
import { inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import { stretchesOf } from '../../../script.ts';

/** Long, and all at once, so that every bot has a decision to make for as long as it is watched. */
const OPTIONS = { ...PRESETS.classic, champion: CHAMPION.max, pace: 'allAtOnce' };
const PATIENCE_MS = 60_000;

interface BotTable {
  code: string;
  token: string;
}

async function botTable(port: number, bots: number, botSpeed: BotSpeed): Promise<BotTable> {
  const [site, token] = [`http://127.0.0.1:${port}/`, newToken()];
  const { code } = await createGame(site, { token, options: OPTIONS, settings: { botSpeed } });
  const host = joinTable(site, code, { token });
  for (let bot = 0; bot < bots; bot++) await host.send({ type: 'addBot', level: 'hard' });
  const started = await host.send({ type: 'start' }).finally(() => host.leave());
  if (!started.ok) throw new Error(`A table of bots did not start: ${started.refusal.code}`);
  return { code, token };
}

/** Bots play only while somebody watches. Every table of them must be moving both before the run and after it. */
async function whileWatching(port: number, tables: BotTable[], run: () => Promise<Run>) {
  let botMoves = 0;
  let unheard = new Set<string>();
  let failure: Error | undefined;
  const listenerAt = (code: string) => ({
    heard() {
      botMoves++;
      unheard.delete(code);
    },
    failed(error: Error) {
      failure = error;
    },
  });
  const allMove = async () => {
    unheard = new Set(tables.map(({ code }) => code));
    for (const began = Date.now(); unheard.size > 0; await sleep(10))
      if (failure || Date.now() - began > PATIENCE_MS) throw failure ?? new Error('A table of bots has stopped');
  };
  const sockets = await Promise.all(tables.map(({ code, token }) => joinOurs(port, code, token, listenerAt(code))));
  await allMove();
  botMoves = 0;
  const made = { ...(await run()), botMoves };
  await allMove();
  for (const socket of sockets) socket.close();
  return made;
}

export const thinking: Scenario = async ({ programs, games, sizes }) => {
  const { botTables, botsEach, everyMs, moves, warmUp } = sizes.thinking;
  const host = await hostOurs(programs, stretchesOf(games, sizes.tables, warmUp + (1 + 3 * sizes.rounds) * moves));
  const { port } = host.server.ready;
  const load = await Load.on(host);
  const turn = async ({ speed }: { speed: BotSpeed | null }) => {
    // New games each time, since a fast machine's bots would finish theirs before the last turn.
    const crowd = speed
      ? await Promise.all(Array.from({ length: botTables }, () => botTable(port, botsEach, speed)))
      : [];
    // The last crowd's bots are still deciding, and its rooms have yet to close.
    await sleep(2 * everyMs);
    return whileWatching(port, crowd, () => load.run(moves, everyMs));
  };
  await load.run(warmUp);
  await turn({ speed: 'instant' });
  const turns = await inTurn(sizes.rounds, [{ speed: null }, { speed: 'brisk' }, { speed: 'instant' }] as const, turn);
  await load.check().finally(() => load.stop());

  const figuresOf = (runs: (typeof turns)[number] = []) => {
    const { latencies, seconds, cpuSeconds } = together(runs);
    return {
      botMovesPerSecond: runs.reduce((sum, { botMoves }) => sum + botMoves, 0) / seconds,
      cpuPercent: (100 * cpuSeconds) / seconds,
      p50Ms: percentile(latencies, 50),
      p99Ms: percentile(latencies, 99),
    };
  };
  const [none, brisk, instant] = [figuresOf(turns[0]), figuresOf(turns[1]), figuresOf(turns[2])];
  const bots = `${botTables * botsEach} Hard bots`;
  const timed = `${sizes.tables * moves * sizes.rounds} moves of people, beside`;
  return {
    figures: { thinking: { none, brisk, instant } },
    table: [
      [timed, 'Bots’ moves a second', 'CPU (% of a core)', 'Median (ms)', 'p99 (ms)'],
      ['No bots', ...Object.values(none)],
      [`${bots}, at the usual speed`, ...Object.values(brisk)],
      [`${bots}, with no pauses`, ...Object.values(instant)],
    ],
    verdicts: [
      verdict(
        'p99 beside the bots at the usual speed, over that with none',
        ratios(turns[1], turns[0], p99Of),
        'at most',
        2,
      ),
      verdict(
        'p99 beside the bots with no pauses, over that with none',
        ratios(turns[2], turns[0], p99Of),
        'at most',
        2,
      ),
    ],
  };
};
