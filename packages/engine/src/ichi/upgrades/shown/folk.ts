import type { Upgrade } from '../../../core/upgrades.ts';
import { FOLK_RULINGS } from '../../folk/rulings.ts';
import { remembering } from '../remembering.ts';

const withRulings = remembering((rulings: object) => ({ ...FOLK_RULINGS, ...rulings }));

export const addFolkRulings = <Game extends { rulings: object }>(game: Game): Game => ({
  ...game,
  rulings: withRulings(game.rulings),
});

export const folkShown: Upgrade = { open: addFolkRulings };
