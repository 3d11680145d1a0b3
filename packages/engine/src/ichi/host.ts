// Ichi Plains as a server needs it, lore and all. A browser imports `index.ts`.
export { ALMANAC } from './content/base.ts';
export { PACK_BYTES, PACK_FILE_BYTES, readPack } from './content/read-pack.ts';
export { ichiPlains } from './ruleset.ts';
export { campaignUpgrades } from './upgrades/stored.ts';
