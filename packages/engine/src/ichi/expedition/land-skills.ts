// The checks that each kind of country mostly calls for, so that a trainer can pack and drill for it.
import type { Land, Tag } from '../content/almanac.ts';

export const LAND_SKILLS: Record<Land | 'ruin', Tag[]> = {
  plains: ['track', 'charm', 'mend', 'run'],
  badlands: ['dig', 'sneak', 'track', 'heal'],
  forest: ['forage', 'swim', 'sneak', 'heal'],
  mountains: ['climb', 'camp', 'swim', 'forage'],
  ruin: ['lore', 'dig', 'climb', 'mend'],
};
