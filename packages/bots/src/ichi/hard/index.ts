// The Hard bot. It plans its months, and spends its money where a battle is decided.

import type { Command } from '@monster-trainer/engine/ichi';
import { ITEMS, MONTHS_A_YEAR, monthOfYear, QUALIFYING_RANK, type Sight } from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import type { Style } from '../style.ts';
import { NORMAL } from '../suggest.ts';
import { bestMajor } from '../town/major.ts';
import { bestMinor, POOR } from '../town/minor.ts';
import { errandTowards, gymKit, leagueKit, packFor, trailKit, withStorage } from './kit.ts';

function town(sight: Sight): Command | null {
  const { open, trainer } = sight;
  const whole = withStorage(sight);
  const major = bestMajor(whole, (whole.trainer.pack.syrumA ?? 0) + Math.floor(trainer.money / ITEMS.syrumA.price));
  const wages = trainer.money < POOR && !open.options.oneAction;
  const chore = firstAllowed(sight, [{ type: 'clinic' }]) ?? (!major || wages ? bestMinor(sight) : null);
  if (chore) return chore;
  if (major) {
    const kit = major.type === 'challengeGym' ? gymKit(whole) : trailKit(whole, major);
    return errandTowards(sight, packFor(sight, kit)) ?? major;
  }
  const entered = monthOfYear(open.month) === MONTHS_A_YEAR && trainer.rank >= QUALIFYING_RANK;
  return entered ? errandTowards(sight, packFor(sight, leagueKit(whole))) : null;
}

export const HARD: Style = { ...NORMAL, town };
