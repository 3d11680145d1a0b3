// The content that every campaign starts from. It holds the lore, so nothing bound for the browser may import it.
import { LEADERS } from './characters/leaders.ts';
import { MAGNATES } from './characters/magnates.ts';
import { RANGERS } from './characters/rangers.ts';
import { TOWNSFOLK } from './characters/townsfolk.ts';
import { WANDERERS } from './characters/wanderers.ts';
import { ENCOUNTERS } from './encounters/index.ts';
import { FOLK_LORE } from './folk/index.ts';
import { keyed } from './ids.ts';
import { LETTERS } from './letters.ts';
import type { Lore, Passage } from './lore.ts';
import { MYSTERIES } from './mysteries.ts';
import { NAMES } from './names.ts';
import { LANDMARKS, RUINS } from './places.ts';
import { PLEAS } from './pleas/index.ts';
import { RESCUES } from './rescues/index.ts';
import { THREATS } from './threats/index.ts';

export { ALMANAC } from './base-almanac.ts';

const byTitle = <T extends Passage>(entries: T[]) => keyed(entries, ({ title }) => title);

export const LORE: Lore = {
  encounters: byTitle(ENCOUNTERS),
  characters: keyed([MAGNATES, RANGERS, LEADERS, WANDERERS, TOWNSFOLK].flat(), ({ name }) => name),
  folk: FOLK_LORE,
  mysteries: MYSTERIES,
  ruins: RUINS,
  landmarks: LANDMARKS,
  pleas: byTitle(PLEAS),
  threats: byTitle(THREATS),
  rescues: byTitle(RESCUES),
  letters: LETTERS,
  names: NAMES,
};
