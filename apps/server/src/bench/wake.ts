// How much longer a ten-year campaign takes to wake and join than a one-year one: `npx tsx apps/server/src/bench/wake.ts`
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { newToken } from '@monster-trainer/client';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { MAX_TRAINERS } from '@monster-trainer/engine/ichi';
import { startServer } from '../server.ts';
import { readSettings } from '../settings.ts';
import { storeCampaign } from './long-campaign.ts';

const YEARS = [1, 10];
const WARM_UPS = 3;
const ROUNDS = 21;
const TARGET = 2;

const dataDir = mkdtempSync(join(tmpdir(), 'monster-trainer-bench-'));
const running = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir }));
const tokens = Array.from({ length: MAX_TRAINERS }, newToken);

/** From asking to join a sleeping room to having the table and the private view, in milliseconds. */
async function wakeAndJoin(code: string): Promise<number> {
  const began = performance.now();
  const player = joinCampaign(`http://127.0.0.1:${running.port}/`, code, { token: tokens[1] ?? '' });
  await player.until(({ view }) => view?.secret);
  const took = performance.now() - began;
  player.leave();
  while (running.rooms.isAwake(code)) await setTimeout(10);
  return took;
}

try {
  const campaigns = [];
  for (const years of YEARS)
    campaigns.push({ years, table: await storeCampaign(running, tokens, years), times: [] as number[] });
  // In turn, so that a busy moment on the machine falls on both.
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const { table, times } of campaigns) {
      const took = await wakeAndJoin(table.code);
      if (round >= 0) times.push(took);
    }
  }
  const [short = 0, long = 0] = campaigns.map(({ years, table, times }) => {
    const median = times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? 0;
    const size = Math.round(JSON.stringify(table).length / 1024);
    console.log(`${years}-year campaign: ${table.move} moves, a table of ${size} KB, median ${median.toFixed(1)} ms`);
    return median;
  });
  console.log(`Ratio: ${(long / short).toFixed(2)} (the target is under ${TARGET})`);
  process.exitCode = long / short < TARGET ? 0 : 1;
} finally {
  await running.stop();
  rmSync(dataDir, { recursive: true });
}
