// The stages of Bond, each with its perk. A legamon has the perks of every stage that its present Bond reaches.
import type { Legamon } from '../legamon.ts';

export const BOND_STAGES = [
  { bond: 3, perk: 'grit' },
  { bond: 5, perk: 'sure' },
  { bond: 7, perk: 'holdOn' },
  { bond: 9, perk: 'shrug' },
] as const;

export type BondStage = (typeof BOND_STAGES)[number];
export type Perk = BondStage['perk'];

/** What `grit` adds to damage, at half hp or less. */
export const GRIT_BONUS = 2;

export const hasPerk = ({ bond }: Pick<Legamon, 'bond'>, perk: Perk): boolean =>
  BOND_STAGES.some((stage) => stage.perk === perk && stage.bond <= bond);

/** The stages that a Bond of `high` has, and one of `low` lacks. */
export const stagesBetween = (low: number, high: number): BondStage[] =>
  BOND_STAGES.filter(({ bond }) => low < bond && bond <= high);

export const nextStage = (bond: number): BondStage | undefined => BOND_STAGES.find((stage) => stage.bond > bond);
