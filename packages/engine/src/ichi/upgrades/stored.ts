// The versions of Ichi Plains, as a save needs them. These steps give an old campaign new lore, so no browser loads them.

import { together, type UpgradeChain } from '../../core/upgrades.ts';
import { addWeatherChecks, ichiUpgrades } from './shown.ts';
import { battleStored } from './stored/battle.ts';
import { creationsStored } from './stored/creations.ts';
import { deskStored } from './stored/desk.ts';
import { folkStored } from './stored/folk.ts';
import { partyStored } from './stored/party.ts';
import { storyStored } from './stored/story.ts';
import { trailStored } from './stored/trail.ts';

/** One for each step in `shown.ts`. */
const STEPS: UpgradeChain = [
  { state: addWeatherChecks },
  together([battleStored, trailStored, storyStored, folkStored, partyStored, creationsStored, deskStored]),
];

export const campaignUpgrades: UpgradeChain = ichiUpgrades.map((shown, at) => together([shown, STEPS[at] ?? {}]));
