import type { Upgrade } from '../../../core/upgrades.ts';
import { FOLK_RULINGS } from '../../folk/rulings.ts';

export const addFolkRulings = <Game extends { rulings: object }>(game: Game): Game => ({
  ...game,
  rulings: { ...FOLK_RULINGS, ...game.rulings },
});

export const folkShown: Upgrade = { open: addFolkRulings };
