// What the forms edit: a campaign's creations, or those of a pack.
import type { Almanac, Creations, Made } from '@monster-trainer/engine/ichi';

export interface Collection {
  creations: Creations;
  /** What there is beside them. */
  base: Almanac;
  /** Each resolves with whether it went through, and has said why if it did not. */
  save(id: string, made: Made): Promise<boolean>;
  remove(id: string): Promise<boolean>;
  /** Resolves with the picture's id. */
  addPicture(file: Blob): Promise<string>;
}
