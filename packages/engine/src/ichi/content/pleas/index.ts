// The pleas that homesteaders pin to the notice board. `{name}` is the homesteader, and `{place}` their settlement.
import type { Scene } from '../lore.ts';
import { FAMILY_PLEAS } from './family.ts';
import { LAND_PLEAS } from './land.ts';
import { LAW_PLEAS } from './law.ts';
import { ODD_PLEAS } from './oddities.ts';
import { STOCK_PLEAS } from './stock.ts';
import { TOWN_PLEAS } from './town.ts';

export const PLEAS: Scene[] = [STOCK_PLEAS, LAND_PLEAS, FAMILY_PLEAS, TOWN_PLEAS, LAW_PLEAS, ODD_PLEAS].flat();
