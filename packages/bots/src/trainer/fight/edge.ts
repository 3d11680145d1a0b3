// A quick reckoning of who is winning: the rest of a battle as a race, at the rate that each side deals damage.
import { ANSWERS, type BattleAction, half, type SpecialAttack } from '@monster-trainer/engine/trainer';
import { type Dice, type Matchup, newStance, type Stance, tellsOf } from './matchup.ts';
import { halfMargin, meanOf, wholeMargin } from './means.ts';

export const FIGHTING_MOVES = ['attack', 'guard', 'outflank', 'specialAttack'] as const;
export type FightingMove = (typeof FIGHTING_MOVES)[number];

/** What gaining the Advantage, and each die of a Special attack, are worth in damage. */
const ADVANTAGE_WORTH = 0.7;
const DIE_WORTH: Record<SpecialAttack, number> = { stunning: 0.4, skinning: 0.3, catching: 0.2, provoking: 0.5 };

/** The mean damage of a move against another, with what it sets up. */
export function worthOf(own: Dice, foe: Dice, ahead: boolean, move: BattleAction, met: BattleAction): number {
  switch (move) {
    case 'attack':
      return meanOf(wholeMargin(own.attacking, met === 'guard' ? foe.defending : half(foe.defending)), foe.cap);
    case 'guard':
      return met === 'attack' ? meanOf(halfMargin(own.defending, 0), foe.cap) : 0;
    case 'outflank': {
      const spread = halfMargin(own.dashing, met === 'attack' || met === 'outflank' ? foe.dashing : half(foe.dashing));
      return meanOf(spread, foe.cap) + (ahead ? 0 : ADVANTAGE_WORTH * meanOf(spread, 1));
    }
    case 'specialAttack': {
      if (!own.specialAttack) return 0;
      const dice = met === 'attack' ? half(own.special) : own.special;
      return meanOf(wholeMargin(dice, 0), 1) + Math.min(own.room, dice / 2) * DIE_WORTH[own.specialAttack];
    }
    default:
      return 0;
  }
}

const indexOf = (move: BattleAction): number => (FIGHTING_MOVES as readonly BattleAction[]).indexOf(move);
const ANSWER = FIGHTING_MOVES.map((move) => indexOf(ANSWERS[move]));

// One round's worth of each of this side's moves against each of the foe's. They are reused, to spare the allocation.
const deals = new Float64Array(16);
const takes = new Float64Array(16);

/** Keeps a side that cannot hurt the other from dividing by zero. */
const LEAST_DAMAGE = 0.12;

/** The logarithm of the damage that this side deals for each point that it takes. */
export function edgeOf(matchup: Matchup, stance: Stance): number {
  if (stance.edge !== null) return stance.edge;
  const { own, foe, advantage } = stance;
  const { manner, kind } = matchup;
  const moves = own.specialAttack ? 4 : 3;
  for (let move = 0; move < moves; move++) {
    for (let met = 0; met < (foe.specialAttack ? 4 : 3); met++) {
      const [mine, theirs] = [FIGHTING_MOVES[move] ?? 'attack', FIGHTING_MOVES[met] ?? 'attack'];
      deals[move * 4 + met] = worthOf(own, foe, advantage > 0, mine, theirs);
      takes[move * 4 + met] = worthOf(foe, own, advantage < 0, theirs, mine);
    }
  }
  const feints = kind === 'wild' ? 0 : 1 / 6;
  const reads = kind === 'wild' ? 0 : matchup.own.fame / 6;
  const against = (table: Float64Array, move: number, tell: number) =>
    (1 - feints - reads) * (table[move * 4 + tell] ?? 0) +
    feints * (table[move * 4 + (ANSWER[ANSWER[tell] ?? 0] ?? 0)] ?? 0) +
    reads * (table[move * 4 + (ANSWER[move] ?? 0)] ?? 0);
  let dealt = 0;
  let taken = 0;
  for (const shown of tellsOf(matchup)) {
    const tell = indexOf(shown);
    if (manner === 'random') {
      for (let move = 0; move < moves; move++) {
        dealt += against(deals, move, tell) / moves;
        taken += against(takes, move, tell) / moves;
      }
      continue;
    }
    let chosen = manner === 'textbook' ? (ANSWER[tell] ?? 0) : 0;
    if (manner === 'best') {
      let top = Number.NEGATIVE_INFINITY;
      for (let move = 0; move < moves; move++) {
        const gain = against(deals, move, tell) - 1.2 * against(takes, move, tell);
        if (gain > top) [top, chosen] = [gain, move];
      }
    }
    dealt += against(deals, chosen, tell);
    taken += against(takes, chosen, tell);
  }
  stance.edge = Math.log((dealt / 6 + foe.thrash + LEAST_DAMAGE) / (taken / 6 + own.thrash + LEAST_DAMAGE));
  return stance.edge;
}

/** The damage that a last blow wastes, and how sharply a lead in the race becomes a win. Both are fitted to battles. */
const OVERSHOOT = 0.6;
const SHARPNESS = 1.55;

/** The logarithm of this side's odds. */
export function leadOf(edge: number, health: number, foeHealth: number): number {
  const [own, foe] = [health + OVERSHOOT, foeHealth + OVERSHOOT];
  return SHARPNESS * (edge + Math.log(own / foe)) * Math.sqrt((own * foe) / (own + foe));
}

export const chanceFrom = (lead: number): number => 1 / (1 + Math.exp(-lead));

/** The edge as a battle begins. */
export const openingEdge = (matchup: Matchup): number => edgeOf(matchup, newStance(matchup));
