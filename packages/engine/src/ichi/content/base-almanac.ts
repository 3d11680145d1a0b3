// The almanac that every campaign starts from. It is public, so the pack editor may load it.
import type { Almanac } from './almanac.ts';
import { SPECIES } from './base-species.ts';
import { CHART } from './chart.ts';
import { KNACKS } from './knacks.ts';
import { MOVES } from './moves.ts';

export const ALMANAC: Almanac = {
  species: SPECIES,
  moves: MOVES,
  knacks: KNACKS,
  chart: CHART,
  curios: {},
};
