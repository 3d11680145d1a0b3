import type { Upgrade } from '../../../core/upgrades.ts';

export const leagueStored: Upgrade = {};
