// The rivals and the scenes of quality time that every campaign starts from.
import type { FolkLore } from './types.ts';

export const FOLK_LORE: FolkLore = { temperaments: {}, pastimes: {} };
