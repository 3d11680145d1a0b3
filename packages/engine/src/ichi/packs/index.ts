// What the forms and the pack editor need: checking, reading and writing creations. It loads zod and yaml, but no lore.
export { ALMANAC } from '../content/base-almanac.ts';
export { BATTLE_STATS, CONDITIONS, does, POOLS, TRIGGERS } from '../content/effects.ts';
export { LIMITS } from '../content/limits.ts';
export type { Flaw, Path } from '../content/lore-paths.ts';
export { fold } from '../content/packs/fields.ts';
export { addressOf } from '../content/packs/pictures.ts';
export { PACK_FILE_BYTES, type ReadPack, readPack } from '../content/read-pack.ts';
export { diceAt } from '../content/species-flaws.ts';
export { TRAITS } from '../content/traits.ts';
export { writePack } from '../content/write-pack.ts';
export { almanacWith, bytesOf, ENDING_EFFECTS, madeFlaws, shapeFlaws, TABLES } from '../creations/flaws.ts';
export { creationsOf } from '../creations/from-pack.ts';
export { linksOf, picturesOf, scenesOf } from '../creations/links.ts';
export { promisesOf, prospectFor } from '../creations/preview.ts';
