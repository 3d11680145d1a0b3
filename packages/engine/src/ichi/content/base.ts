// The content that every campaign starts from. It holds the lore, so nothing bound for the browser may import it.
import type { Almanac } from './almanac.ts';
import { SPECIES } from './base-species.ts';
import { LEADERS } from './characters/leaders.ts';
import { MAGNATES } from './characters/magnates.ts';
import { RANGERS } from './characters/rangers.ts';
import { TOWNSFOLK } from './characters/townsfolk.ts';
import { WANDERERS } from './characters/wanderers.ts';
import { CHART } from './chart.ts';
import { BANDITS } from './encounters/bandits.ts';
import { HOMESTEADERS } from './encounters/homesteaders.ts';
import { LOWLAND_HAZARDS } from './encounters/lowland-hazards.ts';
import { REMNANTS } from './encounters/remnants.ts';
import { RUIN_HAZARDS } from './encounters/ruin-hazards.ts';
import { TRAINERS } from './encounters/trainers.ts';
import { UPLAND_HAZARDS } from './encounters/upland-hazards.ts';
import { FOLK_LORE } from './folk/index.ts';
import { keyed } from './ids.ts';
import { KNACKS } from './knacks.ts';
import { LETTERS } from './letters.ts';
import type { Lore, Passage } from './lore.ts';
import { PLEAS, RESCUES, THREATS } from './lore-calls.ts';
import { MOVES } from './moves.ts';
import { MYSTERIES } from './mysteries.ts';
import { NAMES } from './names.ts';
import { LANDMARKS, RUINS } from './places.ts';

export const ALMANAC: Almanac = {
  species: SPECIES,
  moves: MOVES,
  knacks: KNACKS,
  chart: CHART,
  curios: {},
};

const byTitle = <T extends Passage>(entries: T[]) => keyed(entries, ({ title }) => title);

export const LORE: Lore = {
  encounters: keyed(
    [LOWLAND_HAZARDS, UPLAND_HAZARDS, RUIN_HAZARDS, HOMESTEADERS, TRAINERS, BANDITS, REMNANTS].flat(),
    ({ title }) => title,
  ),
  characters: keyed([MAGNATES, RANGERS, LEADERS, WANDERERS, TOWNSFOLK].flat(), ({ name }) => name),
  folk: FOLK_LORE,
  mysteries: MYSTERIES,
  ruins: RUINS,
  landmarks: LANDMARKS,
  pleas: byTitle(PLEAS),
  threats: byTitle(THREATS),
  rescues: byTitle(RESCUES),
  letters: LETTERS,
  names: NAMES,
};
