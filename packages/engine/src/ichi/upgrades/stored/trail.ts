import type { Upgrade } from '../../../core/upgrades.ts';

export const trailStored: Upgrade = {};
