// Ichi Plains, as the server hosts it.

import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ALMANAC, campaignUpgrades, ichiPlains, PACK_FILE_BYTES, readPack } from '@monster-trainer/engine/ichi/host';
import { ichiRequests, ichiRoom } from '@monster-trainer/protocol/ichi';
import { defineGame, type PackReading } from '../../manifest.ts';
import { bots } from './bots.ts';
import { campaignBulletins } from './bulletins.ts';
import { campaignOccasions } from './occasions.ts';
import { campaignResults, speciesMet } from './results.ts';
import { campaignWriting } from './threads.ts';

function readCampaignPack(bytes: Uint8Array): PackReading {
  const read = readPack(bytes);
  if ('problems' in read) return read;
  const { name, species, moves, encounters, items, characters, places, quests } = read.pack;
  const count = (table: object = {}) => Object.keys(table).length;
  const others = count(items) + count(characters) + count(places) + count(quests);
  const summary = { name, species: count(species), moves: count(moves), encounters: count(encounters) };
  return {
    pack: { content: read.pack, summary: others > 0 ? { ...summary, others } : summary },
    pictures: read.pictures,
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
  met: speciesMet,
  writing: campaignWriting,
  occasions: campaignOccasions,
  bulletins: campaignBulletins,
  packs: { bytes: PACK_FILE_BYTES, readPack: readCampaignPack },
});
