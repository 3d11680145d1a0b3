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
export interface Dice extends Wear {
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
}

/** What a battle has done to one side, apart from wounds. */
export interface Wear {
  suffered: number;
  wearied: number;
  specialUses: number;
}

const FRESH: Wear = { suffered: 0, wearied: 0, specialUses: 0 };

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

const lostTo = (attack: SpecialAttack, { special }: Monster, { suffered }: Wear): number =>
  special === attack ? suffered : 0;

function diceOf(rulings: Rulings, monster: Monster, other: Monster, ahead: boolean, wear: Wear, otherWear: Wear): Dice {
  const { stats } = monster;
  const { suffered, wearied, specialUses } = wear;
  const edge = matchUp(monster.type, other.type);
  const bonus =
    edge + (edge > 0 && monster.special === 'predator' ? stats.special : 0) + (ahead ? rulings.advantageDice : 0);
  const specialAttack = attackOf(monster);
  const takes = specialAttack !== null && specialAttack !== 'provoking';
  const taken = otherWear.suffered + (specialAttack === 'skinning' ? otherWear.wearied : 0);
  return {
    attacking: Math.max(0, stats.attacking + bonus - lostTo('stunning', other, wear)),
    defending: Math.max(0, stats.defending + bonus - lostTo('skinning', other, wear) - wearied),
    dashing: stats.dashing - lostTo('catching', other, wear),
    wildness: stats.wildness + lostTo('provoking', other, wear),
    special: specialAttack ? Math.ceil(stats.special / 2 ** specialUses) : 0,
    specialAttack,
    room: takes ? other.stats[SPECIAL_ATTACKS[specialAttack]] - 1 - taken : Number.POSITIVE_INFINITY,
    cap: half(stats.health),
    thrash: Math.ceil(lostTo('provoking', other, wear) / rulings.provokedDivisor),
    suffered,
    wearied,
    specialUses,
  };
}

export const newStance = ({ rulings, own, foe }: Matchup, advantage = 0, wear = FRESH, foeWear = FRESH): Stance => ({
  advantage,
  own: diceOf(rulings, own, foe, advantage > 0, wear, foeWear),
  foe: diceOf(rulings, foe, own, advantage < 0, foeWear, wear),
  edge: null,
});

/** One side's wear after a round in which it made `move` against `met`, and lost `dice` to a Special attack. */
function worn(
  { rulings }: Matchup,
  monster: Monster,
  other: Monster,
  wear: Wear,
  move: BattleAction | null,
  met: BattleAction | null,
  dice: number,
): Wear {
  const suffered = wear.suffered + dice;
  const spare = monster.stats.defending - 1 - wear.wearied - (other.special === 'skinning' ? suffered : 0);
  const fatigue = move === 'guard' && met !== 'attack' ? Math.min(rulings.guardFatigue, spare) : 0;
  return {
    suffered,
    wearied: wear.wearied + fatigue,
    specialUses: wear.specialUses + (move === 'specialAttack' ? 1 : 0),
  };
}

const keyOf = ({ suffered, wearied, specialUses }: Wear): number => (suffered * 64 + wearied) * 32 + specialUses;

/**
 * The stance after a round, in which Special attacks took `deals` dice from the foe and `suffers` from this side. The
 * same numbers give the same object, so that its edge is worked out once.
 */
export function stanceAfter(
  matchup: Matchup,
  from: Stance,
  move: BattleAction | null,
  met: BattleAction,
  advantage: number,
  deals: number,
  suffers: number,
): Stance {
  const wears = move === 'guard' || move === 'specialAttack' || met === 'guard' || met === 'specialAttack';
  if (!wears && advantage === from.advantage) return from;
  const wear = worn(matchup, matchup.own, matchup.foe, from.own, move, met, suffers);
  const foeWear = worn(matchup, matchup.foe, matchup.own, from.foe, met, move, deals);
  const key = (keyOf(wear) * 2 ** 20 + keyOf(foeWear)) * 3 + advantage + 1;
  matchup.stances ??= new Map();
  let stance = matchup.stances.get(key);
  if (!stance) {
    stance = newStance(matchup, advantage, wear, foeWear);
    matchup.stances.set(key, stance);
  }
  return stance;
}

export const FIGHTING_MOVES: readonly BattleAction[] = ['attack', 'guard', 'outflank', 'specialAttack'];

const sharesOf = (table: readonly BattleAction[]): number[] =>
  FIGHTING_MOVES.map((move) => table.filter((shown) => shown === move).length / table.length);

const TELLS = new Map(
  Object.entries(TEMPERAMENTS).map(([temperament, table]) => [
    temperament,
    { special: sharesOf(table), plain: sharesOf(table.map((move) => (move === 'specialAttack' ? table[0] : move))) },
  ]),
);

/** The chance that the foe shows each of the `FIGHTING_MOVES`, while it is not fleeing. */
export const tellsOf = ({ foe }: Matchup): number[] =>
  TELLS.get(temperamentOf(foe))?.[attackOf(foe) ? 'special' : 'plain'] ?? [];
