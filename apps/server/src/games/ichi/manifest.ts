// Ichi Plains, as the server hosts it.
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ALMANAC, campaignUpgrades, ichiPlains, PACK_BYTES, readPack } from '@monster-trainer/engine/ichi/host';
import { ichiRequests, ichiRoom } from '@monster-trainer/protocol/ichi';
import { defineGame } from '../../manifest.ts';
import type { LoadedPack } from '../../table/table.ts';
import { bots } from './bots.ts';
import { campaignOccasions } from './occasions.ts';
import { campaignResults } from './results.ts';

function readCampaignPack(bytes: Uint8Array): LoadedPack | { problems: string[] } {
  const read = readPack(bytes);
  if ('problems' in read) return read;
  const { name, species, moves, encounters } = read.pack;
  const count = (table: object) => Object.keys(table).length;
  return {
    content: read.pack,
    summary: { name, species: count(species), moves: count(moves), encounters: count(encounters) },
  };
}

export const game = defineGame({
  title: 'Ichi Plains',
  ruleset: ichiPlains,
  bots,
  defaults: DEFAULT_OPTIONS,
  requests: ichiRequests,
  mirror: ichiRoom,
  upgrades: campaignUpgrades,
  results: campaignResults,
  species: Object.keys(ALMANAC.species),
  occasions: campaignOccasions,
  packs: { bytes: PACK_BYTES, readPack: readCampaignPack },
});
