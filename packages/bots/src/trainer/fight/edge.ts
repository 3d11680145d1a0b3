// A quick reckoning of who is winning: the rest of a battle as a race, at the rate that each side deals damage.
import { ANSWERS, half, type SpecialAttack } from '@monster-trainer/engine/trainer';
import { type Dice, FIGHTING_MOVES, type Matchup, newStance, type Stance, tellsOf } from './matchup.ts';
import { attackSpread, guardedSpread, halfMargin, meanOf } from './means.ts';

/** What gaining the Advantage, and each die of a Special attack, are worth in damage. */
const ADVANTAGE_WORTH = 0.5;
const DIE_WORTH: Record<SpecialAttack, number> = { stunning: 0.4, skinning: 0.3, catching: 0.2, provoking: 0.5 };

/** By the place of each in `FIGHTING_MOVES`. */
const ANSWER = FIGHTING_MOVES.map((move) => FIGHTING_MOVES.indexOf(ANSWERS[move]));

/** Fills in the mean damage of each move against each, with what it sets up, at `4 × move + met`. */
function fillWorths(worths: Float64Array, own: Dice, foe: Dice, ahead: boolean): void {
  const { cap } = foe;
  const gain = ahead ? 0 : ADVANTAGE_WORTH;
  const contested = halfMargin(own.dashing, foe.dashing);
  const open = halfMargin(own.dashing, half(foe.dashing));
  worths[0] = worths[2] = worths[3] = meanOf(attackSpread(own.attacking, half(foe.defending)), cap);
  worths[1] = meanOf(guardedSpread(own.attacking, foe.defending), cap);
  worths[4] = meanOf(halfMargin(own.defending, 0), cap);
  worths[8] = worths[10] = meanOf(contested, cap) + gain * meanOf(contested, 1);
  worths[9] = worths[11] = meanOf(open, cap) + gain * meanOf(open, 1);
  worths[12] = specialWorth(own, half(own.special));
  worths[13] = worths[14] = worths[15] = specialWorth(own, own.special);
}

const specialWorth = ({ specialAttack, room }: Dice, dice: number): number =>
  specialAttack ? meanOf(halfMargin(dice, 0), 1) + Math.min(room, dice / 2) * DIE_WORTH[specialAttack] : 0;

// These are reused, to spare the allocation.
const deals = new Float64Array(16);
const takes = new Float64Array(16);

/** By how much each of this side's moves wins a round against each of the foe's, as `leads[move][met]`. */
export function leadsOf({ own, foe, advantage }: Stance): number[][] {
  fillWorths(deals, own, foe, advantage > 0);
  fillWorths(takes, foe, own, advantage < 0);
  return ANSWER.map((_, move) => ANSWER.map((_, met) => (deals[4 * move + met] ?? 0) - (takes[4 * met + move] ?? 0)));
}

/** Keeps a side that cannot hurt the other from dividing by zero. */
const LEAST_DAMAGE = 0.12;
/** A point of damage taken counts for this much more than one dealt, since a player mostly has the better of it. */
const CAUTION = 1.2;

/** The logarithm of the damage that this side deals for each point that it takes. */
export function edgeOf(matchup: Matchup, stance: Stance): number {
  if (stance.edge !== null) return stance.edge;
  const { own, foe, advantage } = stance;
  const { manner, kind } = matchup;
  fillWorths(deals, own, foe, advantage > 0);
  fillWorths(takes, foe, own, advantage < 0);
  const feints = kind === 'wild' ? 0 : matchup.rulings.feintFaces / 6;
  const reads = kind === 'wild' ? 0 : matchup.own.fame / 6;
  const truths = 1 - feints - reads;
  const moves = own.specialAttack ? 4 : 3;
  const tells = tellsOf(matchup);
  let dealt = foe.thrash + LEAST_DAMAGE;
  let taken = own.thrash + LEAST_DAMAGE;
  for (let tell = 0; tell < 4; tell++) {
    const chance = tells[tell] ?? 0;
    if (chance === 0) continue;
    const feint = ANSWER[ANSWER[tell] ?? 0] ?? 0;
    const first = manner === 'textbook' ? (ANSWER[tell] ?? 0) : 0;
    const last = manner === 'best' || manner === 'random' ? moves - 1 : first;
    let roundDealt = 0;
    let roundTaken = 0;
    for (let move = first; move <= last; move++) {
      const read = ANSWER[move] ?? 0;
      const gives =
        truths * (deals[4 * move + tell] ?? 0) +
        feints * (deals[4 * move + feint] ?? 0) +
        reads * (deals[4 * move + read] ?? 0);
      const gets =
        truths * (takes[4 * tell + move] ?? 0) +
        feints * (takes[4 * feint + move] ?? 0) +
        reads * (takes[4 * read + move] ?? 0);
      if (manner === 'random') {
        roundDealt += gives / moves;
        roundTaken += gets / moves;
      } else if (move === first || gives - roundDealt > CAUTION * (gets - roundTaken)) {
        roundDealt = gives;
        roundTaken = gets;
      }
    }
    dealt += chance * roundDealt;
    taken += chance * roundTaken;
  }
  stance.edge = Math.log(dealt / taken);
  return stance.edge;
}

/** The damage that a last blow wastes, and how sharply a lead in the race becomes a win. Both are fitted to battles. */
const OVERSHOOT = 0.6;
const SHARPNESS = 1.25;

/** The logarithm of this side's odds. */
export function leadOf(edge: number, health: number, foeHealth: number): number {
  const own = health + OVERSHOOT;
  const foe = foeHealth + OVERSHOOT;
  return SHARPNESS * (edge + Math.log(own / foe)) * Math.sqrt((own * foe) / (own + foe));
}

export const chanceFrom = (lead: number): number => 1 / (1 + Math.exp(-lead));

/** The edge as a battle begins. */
export const openingEdge = (matchup: Matchup): number => edgeOf(matchup, newStance(matchup));
