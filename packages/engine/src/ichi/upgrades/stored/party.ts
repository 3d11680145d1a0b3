// In an old campaign everyone is alone, and any expedition under way goes on so.
import type { Upgrade } from '../../../core/upgrades.ts';
import type { Campaign } from '../../campaign.ts';
import { addPartyRulings } from '../shown/party.ts';

export const partyStored: Upgrade = {
  state: (game: Campaign): Campaign => ({ ...addPartyRulings(game), parties: {}, rosters: {} }),
};
