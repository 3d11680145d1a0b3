// The rivals and the scenes of quality time that every campaign starts from.
import { keyed } from '../ids.ts';
import { BOND_PASTIMES } from './bond-pastimes.ts';
import { BODY_PASTIMES, TYPE_PASTIMES } from './kind-pastimes.ts';
import { TEMPERAMENTS } from './rivals.ts';
import type { FolkLore } from './types.ts';

export const FOLK_LORE: FolkLore = {
  temperaments: keyed(TEMPERAMENTS, ({ name }) => name),
  pastimes: keyed([...TYPE_PASTIMES, ...BODY_PASTIMES, ...BOND_PASTIMES], ({ title }) => title),
};
