// The engine alone against boardgame.io's reducer.
import { percentile } from '../../../percentile.ts';
import { type Bench, inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import type { Task } from '../programs/reducers.ts';
import { type Deal, record } from '../recorded.ts';

/** Commands for each CPU-second. A process is ready once it has played a first round, which is not counted. */
async function measure({ programs, sizes }: Bench, dice: Deal['dice']) {
  const seeds = Array.from({ length: sizes.games }, (_, at) => at + 1);
  const games = await Promise.all(seeds.map((seed) => record({ seed, dice }, sizes.most)));
  const start = (side: Task['side']) => programs.start('reducers', { side, games, ...sizes.reducers } satisfies Task);
  const sides = [await start('ours'), await start('boardgameio')];
  const rates = await inTurn(sizes.rounds, sides, async (side) => (await side.result<{ rate: number }>()).rate);
  for (const side of sides) await side.stop();
  const [ours = 0, boardgameio = 0] = rates.map((rounds) => percentile(rounds, 50));
  return { medians: { ours, boardgameio }, leads: ratios(rates[0], rates[1], (rate) => rate) };
}

export const engine: Scenario = async (bench) => {
  const { medians: seeded, leads } = await measure(bench, 'seeded');
  const { medians: committed } = await measure(bench, 'committed');
  return {
    figures: { commandsPerCpuSecond: { seeded, committed } },
    table: [
      ['Commands per CPU-second', 'The engine alone', 'Through boardgame.io’s reducer'],
      ['Seeded dice, as in the simulator', seeded.ours, seeded.boardgameio],
      ['Committed dice, as on the server', committed.ours, committed.boardgameio],
    ],
    verdicts: [verdict('The engine over the reducer, on seeded dice', leads, 'at least', 10)],
  };
};
