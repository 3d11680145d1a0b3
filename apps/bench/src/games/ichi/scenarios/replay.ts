// What the replay of a long campaign costs the server, and how soon its first move arrives.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { fetchJournal, newToken, streamReplay } from '@monster-trainer/client/core';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { readReplay } from '@monster-trainer/protocol/table';
import { startServer } from '../../../../../server/src/server.ts';
import { readSettings } from '../../../../../server/src/settings.ts';
import { metricOf } from '../../../hosts/metrics.ts';
import { percentile } from '../../../percentile.ts';
import { type Bench, inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { verdict } from '../../../scenarios/verdict.ts';
import { storeCampaign } from '../long-campaign.ts';

/** A tenth of what it was, on an AMD EPYC. docs/performance.md says where each is from. */
const TARGET = { seconds: 0.56, yardsticks: 4.5 };
const MORE_MOVES = 20;

const REQUESTS = {
  first: 'The first request',
  another: 'Another player’s',
  later: `After ${MORE_MOVES} more moves`,
};

interface Stored {
  dataDir: string;
  code: string;
  tokens: string[];
}

/** The CPU that it takes to gzip a replay. That makes no garbage, so it is steady however large this process is. */
function yardstickOf(text: string): number {
  const bytes = Buffer.from(text);
  const before = process.cpuUsage();
  gzipSync(bytes);
  const { user, system } = process.cpuUsage(before);
  // The replay of a tiny game can take less than the clock's tick.
  return Math.max(1, user + system) / 1e6;
}

/** Starts a server, which has made no replay and compiled nothing, and asks it three times. */
async function turn({ programs, sizes }: Bench, { dataDir, code, tokens }: Stored) {
  const server = await programs.start<{ port: number }>('ours', { dataDir });
  const { port } = server.ready;
  const url = `http://127.0.0.1:${port}/`;

  /** The reading process reports its CPU with each answer. The server is left a moment, to finish what it was doing. */
  async function cpuSeconds(): Promise<number> {
    await sleep(sizes.replay.settleMs);
    return (await server.usage()).cpuSeconds + (await metricOf(port, 'reading_cpu_seconds_total'));
  }

  async function ask(token?: string) {
    const before = await cpuSeconds();
    const began = performance.now();
    const { moves, lastMove, text } = await readReplay(streamReplay(url, code, { token }));
    let count = 0;
    let firstMs = 0;
    // After move 0 each player sits down, and the next move starts the game.
    for await (const _ of moves) if (count++ === tokens.length + 1) firstMs = performance.now() - began;
    const lastMs = performance.now() - began;
    if (count !== lastMove + 1) throw new Error(`A replay had ${count} of its ${lastMove + 1} moves`);
    const seconds = (await cpuSeconds()) - before;
    return { moves: count, seconds, yardsticks: seconds / yardstickOf(text.join('')), firstMs, lastMs };
  }

  try {
    const idle = await cpuSeconds();
    await fetchJournal(url, code, { from: 0, to: 0 });
    const startSeconds = (await cpuSeconds()) - idle;
    const [first, another] = [await ask(tokens[0]), await ask(tokens[1])];
    const host = joinCampaign(url, code, { token: tokens[0] });
    for (let move = 0; move < MORE_MOVES; move++) await host.send({ type: 'pause', on: move % 2 === 0 });
    const later = await ask(tokens[0]).finally(() => host.leave());
    if (later.moves !== first.moves + MORE_MOVES) throw new Error('A later replay lacks the moves since');
    return { startSeconds, first, another, later };
  } finally {
    await server.stop();
  }
}

export const replay: Scenario = async (bench) => {
  const { programs, sizes } = bench;
  const { players, months } = sizes.replay;
  const dataDir = programs.newFolder();
  const tokens = Array.from({ length: players }, newToken);
  const storing = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir }));
  const { code, move } = await storeCampaign(storing, tokens, months / MONTHS_A_YEAR).finally(() => storing.stop());
  const [turns = []] = await inTurn(sizes.rounds, [{ dataDir, code, tokens }], (stored) => turn(bench, stored));

  const kinds = Object.keys(REQUESTS) as (keyof typeof REQUESTS)[];
  const median = (figure: (each: (typeof turns)[number]) => number) => percentile(turns.map(figure), 50);
  const figuresOf = (kind: (typeof kinds)[number]) => ({
    cpuSeconds: median((each) => each[kind].seconds),
    yardsticks: median((each) => each[kind].yardsticks),
    firstMs: median((each) => each[kind].firstMs),
    lastMs: median((each) => each[kind].lastMs),
  });
  const startSeconds = median((each) => each.startSeconds);
  return {
    figures: {
      replay: { moves: move, startSeconds, ...Object.fromEntries(kinds.map((kind) => [kind, figuresOf(kind)])) },
    },
    table: [
      [`${move.toLocaleString('en')} moves`, 'CPU (s)', 'In yardsticks', 'First move (ms)', 'Last move (ms)'],
      ['Starting the reading process', startSeconds, '', '', ''],
      ...kinds.map((kind) => [REQUESTS[kind], ...Object.values(figuresOf(kind))]),
    ],
    verdicts: [
      ...kinds.flatMap((kind) => [
        verdict(
          `${REQUESTS[kind]}: CPU`,
          turns.map((each) => each[kind].seconds),
          'at most',
          TARGET.seconds,
          ' s',
        ),
        verdict(
          `${REQUESTS[kind]}: CPU, over the yardstick`,
          turns.map((each) => each[kind].yardsticks),
          'at most',
          TARGET.yardsticks,
        ),
      ]),
      verdict(
        'The first request: time to its first move, over that to its last',
        turns.map(({ first }) => first.firstMs / first.lastMs),
        'at most',
        0.5,
      ),
    ],
  };
};
