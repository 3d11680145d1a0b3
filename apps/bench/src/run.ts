// One run of the benchmark.
import { GAME_PROGRAMS, playStandardGame, SCENARIOS, type ScenarioName } from './games.ts';
import type { Programs } from './programs.ts';
import type { Bench, Findings } from './scenarios/scenario.ts';

export async function* run(
  names: ScenarioName[],
  programs: Programs,
  sizes: Bench['sizes'],
): AsyncGenerator<[ScenarioName, Findings]> {
  await programs.bundle(GAME_PROGRAMS);
  const games = await Promise.all(
    Array.from({ length: sizes.games }, (_, at) => playStandardGame(at + 1, { most: sizes.most })),
  );
  for (const name of names) yield [name, await SCENARIOS[name]({ programs, sizes, games })];
}
