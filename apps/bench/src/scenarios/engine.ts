// The engine alone against boardgame.io's reducer.
import type { Rates } from '../programs/reducers.ts';
import { type Scenario, verdict } from './scenario.ts';

export const engine: Scenario = async ({ programs, sizes: { games, most, reducerSeconds } }) => {
  const child = await programs.start<Rates>('reducers', { games, most, seconds: reducerSeconds });
  await child.stop();
  const { seeded, committed } = child.ready;
  return {
    figures: { commandsPerCpuSecond: child.ready },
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
