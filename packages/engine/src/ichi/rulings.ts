// Our rulings' numbers, by the part of the rules that reads them. Printed numbers stand in the rules themselves.

import { BATTLE_RULINGS } from './battle/rulings.ts';
import { EXPEDITION_RULINGS } from './expedition/rulings.ts';
import { FOLK_RULINGS } from './folk/rulings.ts';
import { MONTH_RULINGS } from './month/rulings.ts';
import { PARTY_RULINGS } from './party/rulings.ts';
import { STORY_RULINGS } from './story/rulings.ts';

export const RULINGS = {
  ...MONTH_RULINGS,
  ...EXPEDITION_RULINGS,
  ...PARTY_RULINGS,
  ...BATTLE_RULINGS,
  ...FOLK_RULINGS,
  ...STORY_RULINGS,
};

export type Rulings = typeof RULINGS;
