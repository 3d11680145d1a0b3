// Choosing a move by rule of thumb: the most damage dealt for the least taken, this round, on average.
import type { BattleAction, Play } from '@monster-trainer/engine/trainer';
import { bestOf } from '../../core/best.ts';
import { allowedMoves, type Stakes } from './choose.ts';
import { leadsOf } from './edge.ts';
import { FIGHTING_MOVES, type Matchup } from './matchup.ts';
import { captureChance, type Position } from './outcomes.ts';

/** It tries a Capture at this chance, or at any once its next blow might knock the Monster out. */
const WORTH_A_TRY = 0.4;

/** It takes a tell at its word, and never goes wild or runs. */
export function playByMeans(
  matchup: Matchup,
  { stance, foeHealth }: Position,
  tell: BattleAction,
  stakes: Stakes,
): Play {
  const wanted = matchup.kind === 'wild' && stakes.caught > 1.3 * stakes.win;
  if (wanted && (foeHealth <= 2 || captureChance(matchup, stance, foeHealth) >= WORTH_A_TRY)) {
    return { type: 'capture' };
  }
  if (tell === 'escape') return { type: 'outflank' };
  const leads = leadsOf(stance);
  const gain = (move: BattleAction) => leads[FIGHTING_MOVES.indexOf(move)]?.[FIGHTING_MOVES.indexOf(tell)] ?? 0;
  return { type: bestOf(allowedMoves(matchup, stance, tell), gain).item };
}
