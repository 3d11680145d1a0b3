// An old campaign's referee has made nothing yet.
import type { Upgrade } from '../../../core/upgrades.ts';

export const creationsStored: Upgrade = { state: (game) => ({ ...game, creations: {} }) };
