import type { Upgrade } from '../../../core/upgrades.ts';
import { PARTY_RULINGS } from '../../party/rulings.ts';
import { remembering } from '../remembering.ts';

const withRulings = remembering((rulings: object) => ({ ...PARTY_RULINGS, ...rulings }));

export const addPartyRulings = <Game extends { rulings: object }>(game: Game): Game => ({
  ...game,
  rulings: withRulings(game.rulings),
});

export const partyShown: Upgrade = { open: addPartyRulings };
