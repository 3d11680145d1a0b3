import type { Upgrade } from '../../../core/upgrades.ts';

export const storyStored: Upgrade = {};
