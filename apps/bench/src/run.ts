// One run of the benchmark.
import { MissingProgram } from '../../../e2e/support/programs.ts';
import { GAME_PROGRAMS, playStandardGame, SCENARIOS, type ScenarioName } from './games.ts';
import type { Programs } from './programs.ts';
import type { Bench, Findings } from './scenarios/scenario.ts';

function unmeasured(error: unknown): MissingProgram {
  if (error instanceof MissingProgram) return error;
  throw error;
}

/** A scenario that lacks a program gives that in place of its findings, and the rest go on. */
export async function* run(
  names: ScenarioName[],
  programs: Programs,
  sizes: Bench['sizes'],
): AsyncGenerator<[ScenarioName, Findings | MissingProgram]> {
  await programs.bundle(GAME_PROGRAMS);
  const games = await Promise.all(
    Array.from({ length: sizes.games }, (_, at) => playStandardGame(at + 1, { most: sizes.most })),
  );
  for (const name of names) yield [name, await SCENARIOS[name]({ programs, sizes, games }).catch(unmeasured)];
}
