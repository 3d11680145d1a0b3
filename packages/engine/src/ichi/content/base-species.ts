// The species that every campaign starts from, apart from the lore, so that the gallery may show them.
import type { Almanac } from './almanac.ts';
import { keyed } from './ids.ts';
import { STARTER_SPECIES } from './starter-species.ts';
import { WILD_SPECIES } from './wild-species.ts';

export const SPECIES: Almanac['species'] = keyed([...STARTER_SPECIES, ...WILD_SPECIES], ({ name }) => name);
