// What a campaign of Ichi Plains stores, and whether it is slower to wake for having gone on for years.
import { setTimeout } from 'node:timers/promises';
import { newToken } from '@monster-trainer/client/core';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { type Campaign, MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { sql } from 'kysely';
import { startServer } from '../../../../../server/src/server.ts';
import type { Services } from '../../../../../server/src/services.ts';
import { readSettings } from '../../../../../server/src/settings.ts';
import { percentile } from '../../../percentile.ts';
import { inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import { storeCampaign } from '../long-campaign.ts';

const WARM_UPS = 3;

/** All of the database's pages, and so its indexes and the room that is free in it too. */
async function fileBytes({ store }: Services): Promise<number> {
  const size = sql<{ bytes: number }>`SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size`;
  return (await size.execute(store.db)).rows[0]?.bytes ?? Number.NaN;
}

/** Stores a campaign, and says what each move added to the database: over it all, and in each year after the first. */
async function storeAndWeigh(services: Services, tokens: string[], years: number) {
  const empty = await fileBytes(services);
  const yearEnds: { move: number; bytes: number }[] = [];
  const table = await storeCampaign(services, tokens, years, async ({ move, state }) => {
    if ((state as Campaign).month >= (yearEnds.length + 1) * MONTHS_A_YEAR)
      yearEnds.push({ move, bytes: await fileBytes(services) });
  });
  const byYear = yearEnds.flatMap(({ move, bytes }, year) => {
    const before = yearEnds[year - 1];
    return before ? (bytes - before.bytes) / (move - before.move) : [];
  });
  return { table, bytesPerMove: ((await fileBytes(services)) - empty) / table.move, byYear };
}

export const campaign: Scenario = async ({ programs, sizes }) => {
  const { players, years, wakes } = sizes.campaign;
  const running = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: programs.newFolder() }));
  const token = newToken();
  const tokens = Array.from({ length: players }, (_, at) => (at === 1 ? token : newToken()));

  /** From asking to join a sleeping room to having the table and the private view. */
  async function wakeAndJoin({ code }: { code: string }): Promise<number> {
    const began = performance.now();
    const player = joinCampaign(`http://127.0.0.1:${running.port}/`, code, { token });
    await player.until(({ view }) => view?.secret);
    const took = performance.now() - began;
    player.leave();
    while (running.rooms.isAwake(code)) await setTimeout(10);
    return took;
  }

  try {
    const stored = [];
    for (const length of years) stored.push(await storeAndWeigh(running, tokens, length));
    const tables = stored.map(({ table }) => table);
    const { bytesPerMove = 0, byYear = [] } = stored.at(-1) ?? {};
    const times = await inTurn(WARM_UPS + wakes, tables, wakeAndJoin);
    const medians = times.map((each) => percentile(each.slice(WARM_UPS), 50));
    const [short = 0, long = 0] = medians;
    return {
      figures: { campaignWakeMs: { short, long }, storedBytesPerMove: bytesPerMove },
      table: [
        [
          `Years played by ${players} trainers`,
          'Moves',
          'Table (KB)',
          'Stored bytes a move',
          'Waking and joining (ms)',
        ],
        ...stored.map(({ table, bytesPerMove }, at) => [
          years[at] ?? 0,
          table.move,
          JSON.stringify(table).length / 1024,
          bytesPerMove,
          medians[at] ?? 0,
        ]),
      ],
      verdicts: [
        verdict(
          'Stored bytes a move, in the longer and in each later year of it',
          [bytesPerMove, ...byYear],
          'at most',
          800,
          '',
        ),
        verdict(
          'Waking the longer, over the shorter',
          ratios(times[1], times[0], (ms) => ms).slice(WARM_UPS),
          'at most',
          2,
        ),
      ],
    };
  } finally {
    await running.stop();
  }
};
