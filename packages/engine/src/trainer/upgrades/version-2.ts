// From version 1 to 2: rulings that were added for balance.
import type { Upgrade } from '../../core/upgrades.ts';

/** Rulings that the earliest games lack. At these values each does nothing, so such a game plays on as it began. */
const NEUTRAL_RULINGS = {
  marksPerPlace: 0,
  coinsPerSuccess: 1,
  trainingMarks: 0,
  specialBonus: 0,
  rivalsEnrage: 0,
  marksPerFind: 0,
};

const addMissingRulings = (game: { rulings: object }) =>
  Object.keys(NEUTRAL_RULINGS).every((name) => name in game.rulings)
    ? game
    : { ...game, rulings: { ...NEUTRAL_RULINGS, ...game.rulings } };

export const toVersion2: Upgrade = { state: addMissingRulings, open: addMissingRulings };
