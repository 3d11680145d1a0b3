// Choosing a move when the other side shows nothing: a mixture that no reply can take advantage of.
import type { Random } from '@monster-trainer/engine/core';
import type { BattleAction } from '@monster-trainer/engine/trainer';
import { allowedMoves } from './choose.ts';
import { leadsOf } from './edge.ts';
import { FIGHTING_MOVES, type Matchup, type Stance } from './matchup.ts';

const TRIALS = 60;

export interface Mixture {
  /** Each side's moves, each as often as it should be made. */
  own: BattleAction[];
  foe: BattleAction[];
  /** The damage by which this side should win a round. */
  lead: number;
}

const topOf = (totals: number[]): number => totals.indexOf(Math.max(...totals));

/** By fictitious play: each side again and again makes the best reply to all that the other has made so far. */
export function mixtureOf(matchup: Matchup, stance: Stance, trials = TRIALS): Mixture {
  const { foe } = stance;
  const mine = allowedMoves(matchup, stance, null);
  const theirs = FIGHTING_MOVES.slice(0, foe.specialAttack ? 4 : 3);
  const all = leadsOf(stance);
  const leads = mine.map((move) => all[FIGHTING_MOVES.indexOf(move)]);
  const gains = mine.map(() => 0);
  const foeGains = theirs.map(() => 0);
  const mixture: Mixture = { own: [], foe: [], lead: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const row = matchup.manner === 'random' ? trial % mine.length : topOf(gains);
    for (let column = 0; column < theirs.length; column++)
      foeGains[column] = (foeGains[column] ?? 0) - (leads[row]?.[column] ?? 0);
    const column = topOf(foeGains);
    for (let other = 0; other < mine.length; other++)
      gains[other] = (gains[other] ?? 0) + (leads[other]?.[column] ?? 0);
    mixture.own.push(mine[row] ?? 'attack');
    mixture.foe.push(theirs[column] ?? 'attack');
  }
  mixture.lead = -Math.max(...foeGains) / trials;
  return mixture;
}

export const drawFrom = (moves: BattleAction[], random: Random): BattleAction =>
  moves[Math.floor(random() * moves.length)] ?? 'attack';
