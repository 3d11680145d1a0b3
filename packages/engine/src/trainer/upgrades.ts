// The versions of Monster Trainer. To change the shape of its state, options or events, append a step.
import type { UpgradeChain } from '../core/upgrades.ts';
import { toVersion2 } from './upgrades/version-2.ts';
import { toVersion3 } from './upgrades/version-3.ts';

export const trainerUpgrades: UpgradeChain = [toVersion2, toVersion3];
