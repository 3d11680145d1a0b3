// The games that can be simulated: each has a `study.ts` in its folder, which exports `study`.
import { importFromGames } from '../game-modules.ts';
import type { AnyStudy } from './study.ts';

const found = (await importFromGames<{ study: AnyStudy }>('study.ts')).map(({ study }) => study);
const usual = found.find(({ isDefault }) => isDefault);
if (!usual) throw new Error('No game is the simulator’s default');

export const DEFAULT_RULESET = usual.ruleset.id;

/** By ruleset id, with the default first. */
export const STUDIES = Object.fromEntries([usual, ...found].map((study) => [study.ruleset.id, study]));

export function studyOf({ ruleset }: { ruleset: string }): AnyStudy {
  const study = STUDIES[ruleset];
  if (!study) throw new Error(`${ruleset} cannot be simulated`);
  return study;
}
