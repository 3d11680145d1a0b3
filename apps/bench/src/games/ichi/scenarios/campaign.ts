// Whether a campaign of Ichi Plains is slower to wake for having gone on for years.
import { setTimeout } from 'node:timers/promises';
import { newToken } from '@monster-trainer/client/core';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { startServer } from '../../../../../server/src/server.ts';
import { readSettings } from '../../../../../server/src/settings.ts';
import { percentile } from '../../../percentile.ts';
import { inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import { storeCampaign } from '../long-campaign.ts';

const WARM_UPS = 3;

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
    const tables = [];
    for (const length of years) tables.push(await storeCampaign(running, tokens, length));
    const times = await inTurn(WARM_UPS + wakes, tables, wakeAndJoin);
    const medians = times.map((each) => percentile(each.slice(WARM_UPS), 50));
    const [short = 0, long = 0] = medians;
    return {
      figures: { campaignWakeMs: { short, long } },
      table: [
        [`Years played by ${players} trainers`, 'Moves', 'Table (KB)', 'Waking and joining (ms)'],
        ...tables.map((table, at) => [
          years[at] ?? 0,
          table.move,
          JSON.stringify(table).length / 1024,
          medians[at] ?? 0,
        ]),
      ],
      verdicts: [
        verdict('The longer, over the shorter', ratios(times[1], times[0], (ms) => ms).slice(WARM_UPS), 'at most', 2),
      ],
    };
  } finally {
    await running.stop();
  }
};
