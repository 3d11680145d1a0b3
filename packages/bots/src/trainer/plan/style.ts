// How one planning bot differs from another.
import type { Manner } from '../fight/matchup.ts';

export interface Style {
  manner: Manner;
  hunts: boolean;
  /** Whether it weighs every outcome of a round, spends marks by what they win, duels, and saves coins for a market. */
  keen: boolean;
}

export const HARD: Style = { manner: 'best', hunts: true, keen: true };
export const NORMAL: Style = { manner: 'best', hunts: true, keen: false };
