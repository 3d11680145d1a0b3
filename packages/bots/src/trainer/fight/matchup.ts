// A battle as bare numbers, seen from one side. Bots weigh thousands of these in a turn, which the rules' pools are too
// slow for. A test holds this to the rules' own odds.
import {
  type BattleAction,
  half,
  isSpecialAttack,
  type Monster,
  matchUp,
  type Rulings,
  SPECIAL_ATTACKS,
  type SpecialAttack,
  TEMPERAMENTS,
  temperamentOf,
} from '@monster-trainer/engine/trainer';

/** What a bot allows itself in battle. Each may also Capture and Escape. */
export type Manner = 'best' | 'attack' | 'textbook' | 'random';

export interface Matchup {
  rulings: Rulings;
  manner: Manner;
  kind: 'wild' | 'rival' | 'duel';
  own: Monster;
  foe: Monster;
  training: number;
  /** Whether this side goes first when Dashing is equal. */
  winsTies: boolean;
  stances: Map<number, Stance> | null;
}

/** One side's pools. */
export interface Dice {
  attacking: number;
  defending: number;
  dashing: number;
  wildness: number;
  /** 0 with no Special attack. */
  special: number;
  specialAttack: SpecialAttack | null;
  /** The most dice that its Special attack can still take. */
  room: number;
  /** The most that one blow can take from it, and what it loses each round to being Provoked. */
  cap: number;
  thrash: number;
  suffered: number;
  uses: number;
}

/** All that a round can change, apart from Health. */
export interface Stance {
  /** 1 for this side's, and −1 for the foe's. */
  advantage: number;
  own: Dice;
  foe: Dice;
  /** Filled by `edgeOf`. */
  edge: number | null;
}

export const matchupOf = (
  rulings: Rulings,
  manner: Manner,
  kind: Matchup['kind'],
  own: Monster,
  foe: Monster,
  training: number,
): Matchup => ({ rulings, manner, kind, own, foe, training, winsTies: true, stances: null });

const attackOf = ({ special }: Monster): SpecialAttack | null => (isSpecialAttack(special) ? special : null);

function diceOf(
  rulings: Rulings,
  monster: Monster,
  other: Monster,
  ahead: boolean,
  suffered: number,
  dealt: number,
  uses: number,
): Dice {
  const { stats } = monster;
  const edge = matchUp(monster.type, other.type);
  const bonus =
    edge + (edge > 0 && monster.special === 'predator' ? stats.special : 0) + (ahead ? rulings.advantageDice : 0);
  const specialAttack = attackOf(monster);
  const lost = (to: SpecialAttack) => (other.special === to ? suffered : 0);
  const takes = specialAttack !== null && specialAttack !== 'provoking';
  return {
    attacking: Math.max(0, stats.attacking + bonus - lost('stunning')),
    defending: Math.max(0, stats.defending + bonus - lost('skinning')),
    dashing: stats.dashing - lost('catching'),
    wildness: stats.wildness + lost('provoking'),
    special: specialAttack ? Math.ceil(stats.special / (1 << uses)) : 0,
    specialAttack,
    room: takes ? other.stats[SPECIAL_ATTACKS[specialAttack]] - 1 - dealt : Number.POSITIVE_INFINITY,
    cap: half(stats.health),
    thrash: Math.ceil(lost('provoking') / rulings.provokedDivisor),
    suffered,
    uses,
  };
}

export function newStance(
  { rulings, own, foe }: Matchup,
  advantage = 0,
  suffered = 0,
  dealt = 0,
  uses = 0,
  foeUses = 0,
): Stance {
  return {
    advantage,
    own: diceOf(rulings, own, foe, advantage > 0, suffered, dealt, uses),
    foe: diceOf(rulings, foe, own, advantage < 0, dealt, suffered, foeUses),
    edge: null,
  };
}

/** After this many uses, any Special attack is down to 1d. */
const SPENT = 7;

/** A stance with changes. The same numbers give the same object, so its edge is worked out once. */
export function shifted(
  matchup: Matchup,
  from: Stance,
  advantage: number,
  suffers: number,
  deals: number,
  uses: number,
  foeUses: number,
): Stance {
  if (advantage === from.advantage && uses + foeUses === 0) return from;
  const [suffered, dealt] = [from.own.suffered + suffers, from.foe.suffered + deals];
  const [used, foeUsed] = [Math.min(SPENT, from.own.uses + uses), Math.min(SPENT, from.foe.uses + foeUses)];
  const key = (((suffered * 128 + dealt) * 8 + used) * 8 + foeUsed) * 3 + advantage + 1;
  matchup.stances ??= new Map();
  let stance = matchup.stances.get(key);
  if (!stance) {
    stance = newStance(matchup, advantage, suffered, dealt, used, foeUsed);
    matchup.stances.set(key, stance);
  }
  return stance;
}

/** The foe's tell for each face of a d6, while it is not fleeing. */
export function tellsOf({ foe }: Matchup): readonly BattleAction[] {
  const table = TEMPERAMENTS[temperamentOf(foe)];
  return isSpecialAttack(foe.special) ? table : table.with(5, table[0]);
}
