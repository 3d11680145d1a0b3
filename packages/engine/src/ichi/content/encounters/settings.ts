// The stretches of country in which scenes are commonly set.
import type { Season } from '../../calendar.ts';
import { LANDS } from '../almanac.ts';
import type { Encounter } from '../lore.ts';

type Setting = Pick<Encounter, 'where' | 'seasons'>;

/** Any land, but no ruin. */
export const OUTDOORS: Setting = { where: [...LANDS] };
export const LOWLANDS: Setting = { where: ['plains', 'badlands'] };
export const UPLANDS: Setting = { where: ['forest', 'mountains'] };
export const GREEN_LANDS: Setting = { where: ['plains', 'forest'] };
export const STONY_LANDS: Setting = { where: ['badlands', 'mountains'] };
export const RUINS: Setting = { where: ['ruin'] };

export const during = (season: Season, setting = OUTDOORS): Setting => ({ ...setting, seasons: [season] });
