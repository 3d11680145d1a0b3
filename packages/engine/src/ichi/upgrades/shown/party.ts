import type { Upgrade } from '../../../core/upgrades.ts';
import { PARTY_RULINGS } from '../../party/rulings.ts';

export const addPartyRulings = <Game extends { rulings: object }>(game: Game): Game => ({
  ...game,
  rulings: { ...PARTY_RULINGS, ...game.rulings },
});

export const partyShown: Upgrade = { open: addPartyRulings };
