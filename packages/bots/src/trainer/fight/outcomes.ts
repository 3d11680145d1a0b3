// Every way that one round of a matchup may go.
import { contestOdds, successChances } from '@monster-trainer/engine/core';
import { type BattleAction, half } from '@monster-trainer/engine/trainer';
import { type Dice, type Matchup, type Stance, stanceAfter } from './matchup.ts';
import { attackSpread, guardedAttack, halfMargin } from './means.ts';

export interface Position {
  stance: Stance;
  health: number;
  foeHealth: number;
}

export type Ending = 'caught' | 'escaped' | 'fled' | null;
export type Visit = (chance: number, stance: Stance, health: number, foeHealth: number, ending: Ending) => void;

const NO_BLOW = [1];

/** The chance of each damage, or for a Special attack of each number of successes. */
function blowOf(
  own: Dice,
  foe: Dice,
  move: BattleAction | null,
  extra: number,
  met: BattleAction | null,
): readonly number[] {
  switch (move) {
    case 'attack':
      return attackSpread(own.attacking + extra, half(foe.defending)).chances;
    case 'outflank':
      return halfMargin(own.dashing + extra, met === 'attack' ? foe.dashing : half(foe.dashing)).chances;
    case 'specialAttack':
      return successChances(met === 'attack' ? half(own.special + extra) : own.special + extra);
    default:
      return NO_BLOW;
  }
}

export function captureChance({ own, foe, training }: Matchup, stance: Stance, foeHealth: number): number {
  const netted = own.special === 'catching' ? stance.foe.suffered : 0;
  const resistance = foeHealth + (foe.base ?? 0) + (foe.legendary ? half(foe.stats.wildness) : 0);
  return contestOdds(training + foe.stats.health - foeHealth + netted, resistance).win;
}

const escapeChance = (own: Dice, foe: Dice, move: BattleAction | null, met: BattleAction | null): number =>
  move === 'escape' ? contestOdds(own.dashing, met === 'outflank' ? foe.dashing : half(foe.dashing)).win : 0;

/**
 * Visits each outcome of `move`, with `extra` dice, against `met`. A lost move is null. Outcomes that are less likely
 * than `least` are passed over.
 */
export function eachOutcome(
  matchup: Matchup,
  { stance, health, foeHealth }: Position,
  move: BattleAction | null,
  extra: number,
  met: BattleAction,
  least: number,
  visit: Visit,
): void {
  const { own, foe } = stance;
  const catches = move === 'capture' ? captureChance(matchup, stance, foeHealth) : 0;
  const escapes = escapeChance(own, foe, move, met);
  const flees = escapeChance(foe, own, met, move);
  const quicker = own.dashing > foe.dashing || (own.dashing === foe.dashing && matchup.winsTies);

  const land = (chance: number, after: Stance, dealt: number, taken: number, first: boolean) => {
    const left = health - Math.min(taken, own.cap);
    const foeLeft = foeHealth - Math.min(dealt, foe.cap);
    if (left <= 0 || (foeLeft <= 0 && dealt > 0)) {
      if (foeLeft <= 0 && (first || left > 0)) visit(chance, after, first ? health : left, 0, null);
      else visit(chance, after, 0, first ? foeLeft : foeHealth, null);
      return;
    }
    let rest = chance;
    if (catches > 0) visit(chance * catches, after, left, foeLeft, 'caught');
    rest *= 1 - catches;
    if (escapes > 0) visit(rest * escapes, after, left, foeLeft, 'escaped');
    rest *= 1 - escapes;
    if (flees > 0) visit(rest * flees, after, left, foeLeft, 'fled');
    const thrashed = Math.min(foeLeft, Math.max(1, foeLeft - foe.thrash));
    visit(rest * (1 - flees), after, Math.max(1, left - own.thrash), thrashed, null);
  };

  if (move === 'attack' && met === 'guard') {
    for (const { chance, damage, back } of guardedAttack(own.attacking + extra, foe.defending)) {
      if (chance >= least) land(chance, stance, damage, back, true);
    }
  } else if (move === 'guard' && met === 'attack') {
    for (const { chance, damage, back } of guardedAttack(foe.attacking, own.defending)) {
      if (chance >= least) land(chance, stance, back, damage, false);
    }
  } else if (move === 'outflank' && met === 'outflank') {
    for (const [count, chance] of successChances(own.dashing + extra + foe.dashing).entries()) {
      if (chance < least) continue;
      const margin = count - foe.dashing;
      const after = stanceAfter(matchup, stance, move, met, Math.sign(margin) || stance.advantage, 0, 0);
      land(chance, after, Math.max(0, half(margin)), Math.max(0, half(-margin)), true);
    }
  } else {
    const mine = blowOf(own, foe, move, extra, met);
    const theirs = blowOf(foe, own, met, 0, move);
    const [uses, foeUses] = [Number(move === 'specialAttack'), Number(met === 'specialAttack')];
    const { specialDamage } = matchup.rulings;
    for (let hit = 0; hit < mine.length; hit++) {
      for (let foeHit = 0; foeHit < theirs.length; foeHit++) {
        const chance = (mine[hit] ?? 0) * (theirs[foeHit] ?? 0);
        if (chance < least) continue;
        const gained = move === 'outflank' && hit > 0 ? 1 : met === 'outflank' && foeHit > 0 ? -1 : stance.advantage;
        const [deals, suffers] = [uses * Math.min(hit, own.room), foeUses * Math.min(foeHit, foe.room)];
        const after = stanceAfter(matchup, stance, move, met, gained, deals, suffers);
        land(chance, after, uses && hit ? specialDamage : hit, foeUses && foeHit ? specialDamage : foeHit, quicker);
      }
    }
  }
}
