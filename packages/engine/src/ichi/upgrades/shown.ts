// The versions of Ichi Plains, as far as a replay needs them: its options, public view and events. See `stored.ts`.

import { together, type UpgradeChain } from '../../core/upgrades.ts';
import { remembering } from './remembering.ts';
import { battleShown } from './shown/battle.ts';
import { folkShown } from './shown/folk.ts';
import { partyShown } from './shown/party.ts';
import { storyShown } from './shown/story.ts';
import { trailShown } from './shown/trail.ts';

const withNoWeatherChecks = remembering((rulings: object) => ({ ...rulings, weatherChecks: {} }));

/** In the earliest campaigns the weather changes no check, and they play on that way. */
export const addWeatherChecks = (game: { rulings: object }) =>
  'weatherChecks' in game.rulings ? game : { ...game, rulings: withNoWeatherChecks(game.rulings) };

export const ichiUpgrades: UpgradeChain = [
  { open: addWeatherChecks },
  { ...together([battleShown, trailShown, storyShown, folkShown, partyShown]), changesRules: true },
];
