// One run of the benchmark.
import { playGame } from './games.ts';
import type { Programs } from './programs.ts';
import { archive } from './scenarios/archive.ts';
import { audience } from './scenarios/audience.ts';
import { campaign } from './scenarios/campaign.ts';
import { crowd } from './scenarios/crowd.ts';
import { engine } from './scenarios/engine.ts';
import { peers } from './scenarios/peers.ts';
import { reading } from './scenarios/reading.ts';
import type { Bench, Findings } from './scenarios/scenario.ts';
import { thinking } from './scenarios/thinking.ts';

/** The archive is last, since the disk may still be busy with it afterwards. */
export const SCENARIOS = { peers, engine, crowd, audience, thinking, reading, campaign, archive };

export type Name = keyof typeof SCENARIOS;

export async function* run(names: Name[], programs: Programs, sizes: Bench['sizes']): AsyncGenerator<[Name, Findings]> {
  await programs.bundle();
  const games = await Promise.all(
    Array.from({ length: sizes.games }, (_, at) => playGame(at + 1, { most: sizes.most })),
  );
  for (const name of names) yield [name, await SCENARIOS[name]({ programs, sizes, games })];
}
