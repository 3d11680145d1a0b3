// The versions of Ichi Plains. To change the shape of its state, view, options, packs or events, append a step.
import type { UpgradeChain } from '../core/upgrades.ts';

/** In the earliest campaigns the weather changes no check, and they play on that way. */
const addWeatherChecks = (game: { rulings: object }) =>
  'weatherChecks' in game.rulings ? game : { ...game, rulings: { ...game.rulings, weatherChecks: {} } };

export const ichiUpgrades: UpgradeChain = [{ state: addWeatherChecks, open: addWeatherChecks }];
