// The engine alone against boardgame.io's reducer.
import { percentile } from '../../../load.ts';
import { type Bench, inTurn, type Scenario, verdict } from '../../../scenarios/scenario.ts';
import type { Task } from '../programs/reducers.ts';
import { type Deal, record } from '../recorded.ts';

/** Commands for each CPU-second. A process is ready once it has played a first round, which is not counted. */
async function measure({ programs, sizes }: Bench, dice: Deal['dice']) {
  const seeds = Array.from({ length: sizes.games }, (_, at) => at + 1);
  const games = await Promise.all(seeds.map((seed) => record({ seed, dice }, sizes.most)));
  const start = (side: Task['side']) => programs.start('reducers', { side, games, ...sizes.reducers } satisfies Task);
  const sides = [await start('ours'), await start('boardgameio')];
  const rates = await inTurn(sizes.rounds + 1, sides, async (side) => (await side.result<{ rate: number }>()).rate);
  for (const side of sides) await side.stop();
  const [ours = 0, boardgameio = 0] = rates.map((rounds) => percentile(rounds, 50));
  return { ours, boardgameio };
}

export const engine: Scenario = async (bench) => {
  const seeded = await measure(bench, 'seeded');
  const committed = await measure(bench, 'committed');
  return {
    figures: { commandsPerCpuSecond: { seeded, committed } },
    table: [
      ['Commands per CPU-second', 'The engine alone', 'Through boardgame.io’s reducer'],
      ['Seeded dice, as in the simulator', seeded.ours, seeded.boardgameio],
      ['Committed dice, as on the server', committed.ours, committed.boardgameio],
    ],
    verdicts: [
      verdict('The engine over the reducer, on seeded dice', seeded.ours / seeded.boardgameio, 'at least', 10),
    ],
  };
};
