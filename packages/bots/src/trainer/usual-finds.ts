import { chanceOfAtLeast, expectedOver } from '@monster-trainer/engine/core';
import type { Rulings } from '@monster-trainer/engine/trainer';

/** The mean number of finds that a pool brings, when it brings any. */
export const usualFinds = ({ mostFinds }: Rulings, dice: number): number =>
  expectedOver(dice, (hits) => Math.min(hits, mostFinds)) / chanceOfAtLeast(dice, 1);
