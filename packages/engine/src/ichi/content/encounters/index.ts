// Every scene of the trail and the ruins.
import type { Encounter } from '../lore.ts';
import { BANDITS } from './bandits.ts';
import { COUNTRY_HAZARDS } from './country-hazards.ts';
import { ECCENTRIC_TRAINERS } from './eccentric-trainers.ts';
import { HOMESTEADERS } from './homesteaders.ts';
import { HOMESTEADERS_AT_HOME } from './homesteaders-at-home.ts';
import { HOMESTEADERS_AT_WORK } from './homesteaders-at-work.ts';
import { LOWLAND_HAZARDS } from './lowland-hazards.ts';
import { REMNANTS } from './remnants.ts';
import { ROAD_HAZARDS } from './road-hazards.ts';
import { RUIN_BANDITS } from './ruin-bandits.ts';
import { RUIN_OBSTACLES } from './ruin-obstacles.ts';
import { RUIN_REMNANTS } from './ruin-remnants.ts';
import { RUIN_TRAPS } from './ruin-traps.ts';
import { TRAINERS } from './trainers.ts';
import { UPLAND_HAZARDS } from './upland-hazards.ts';
import { WILDLIFE_HAZARDS } from './wildlife-hazards.ts';

export const ENCOUNTERS: Encounter[] = [
  BANDITS,
  COUNTRY_HAZARDS,
  ECCENTRIC_TRAINERS,
  HOMESTEADERS_AT_HOME,
  HOMESTEADERS_AT_WORK,
  HOMESTEADERS,
  LOWLAND_HAZARDS,
  REMNANTS,
  ROAD_HAZARDS,
  RUIN_BANDITS,
  RUIN_OBSTACLES,
  RUIN_REMNANTS,
  RUIN_TRAPS,
  TRAINERS,
  UPLAND_HAZARDS,
  WILDLIFE_HAZARDS,
].flat();
