import type { Upgrade } from '../../../core/upgrades.ts';

export const trailShown: Upgrade = {};
