// An old campaign has no plans of the players' own, nothing staged, and no letter owed.
import type { Upgrade } from '../../../core/upgrades.ts';

export const deskStored: Upgrade = {
  state: (game) => ({ ...game, ownPlans: {}, planRecords: {}, cues: {}, lettersHome: {} }),
};
