// A stance is all of a battle but its round and the two Healths: who has the Advantage, and what Special attacks did.
import { successChances } from '@monster-trainer/engine/core';
import {
  actionOdds,
  afterDamage,
  afterSpecial,
  attackPools,
  type Battle,
  chanceToObey,
  type Fighter,
  isSpecialAttack,
  oddsOf,
  type Rulings,
  type Side,
  specialEffect,
} from '@monster-trainer/engine/trainer';

/** The stance that an action may lead to. */
export interface Shift {
  chance: number;
  to: Battle;
}

/** The odds of what one side can do in a stance, obedience included. An action that is not open has no shifts. */
export interface Moves {
  /** The chance of each margin of an Attack, from 1 up. */
  margins: number[];
  specialAttack: Shift[];
  outflank: Shift[];
  escape: number;
}

export function stanceKey({ home, away, advantage }: Battle): number {
  const specials = (home.specialUsed ? away.suffered + 1 : 0) * 1000 + (away.specialUsed ? home.suffered + 1 : 0);
  return specials * 3 + (advantage ? (advantage === 'home' ? 1 : 2) : 0);
}

/** A margin less likely than this is counted as the one below it. */
const LEAST_MARGIN = 0.004;
/** Each result of a Special attack is a stance to solve, so the unlikely ones are counted with their neighbours. */
const LEAST_RESULT = 0.06;
/** From this many dice, every other result is shared between its neighbours. */
const THINNED_FROM = 6;

/** The chance of each number of successes, gathered into a few results with the same mean. */
function resultsOf(dice: number): number[] {
  const chances = [...successChances(dice)];
  const pour = (from: number, to: number, share: number) => {
    chances[to] = (chances[to] ?? 0) + (chances[from] ?? 0) * share;
  };
  let low = 0;
  for (; (chances[low] ?? 1) < LEAST_RESULT; low++) {
    pour(low, low + 1, 1);
    pour(dice - low, dice - low - 1, 1);
    chances[low] = 0;
    chances[dice - low] = 0;
  }
  for (let hits = low + 1; dice >= THINNED_FROM && hits < dice - low; hits += 2) {
    pour(hits, hits - 1, 0.5);
    pour(hits, hits + 1, 0.5);
    chances[hits] = 0;
  }
  return chances;
}

/** The mean alone, shared between the two results either side of it if it is not whole. */
const meanOf = (dice: number): number[] =>
  Array.from({ length: dice + 1 }, (_, hits) => Math.max(0, 1 - Math.abs(hits - dice / 2)));

function specialShifts(rulings: Rulings, battle: Battle, side: Side, obeys: number, quick: boolean): Shift[] {
  const { monster, specialUsed } = battle[side];
  if (!isSpecialAttack(monster.special) || specialUsed) return [];
  const shifts = (quick ? meanOf : resultsOf)(monster.stats.special).flatMap((chance, hits) =>
    chance > 0
      ? { chance: obeys * chance, to: afterSpecial(battle, side, specialEffect(rulings, battle, side, hits)) }
      : [],
  );
  return [...shifts, { chance: 1 - obeys, to: battle }].filter(({ chance }) => chance > 0);
}

function marginsOf(rulings: Rulings, battle: Battle, side: Side, obeys: number): number[] {
  const margins = oddsOf(attackPools(rulings, battle, side)).margins.map((chance) => obeys * chance);
  while (margins.length > 1 && (margins.at(-1) ?? 0) < LEAST_MARGIN) {
    margins.push((margins.pop() ?? 0) + (margins.pop() ?? 0));
  }
  return margins;
}

export function movesOf(rulings: Rulings, battle: Battle, side: Side, quick: boolean): Moves {
  const obeys = chanceToObey(battle, side);
  const dashes = actionOdds(rulings, battle, side, 'escape').chance;
  const outflank = [
    { chance: obeys * dashes, to: { ...battle, advantage: side } },
    { chance: 1 - obeys * dashes, to: battle },
  ];
  return {
    margins: marginsOf(rulings, battle, side, obeys),
    specialAttack: specialShifts(rulings, battle, side, obeys, quick),
    outflank: battle.advantage === side ? [] : outflank,
    escape: dashes,
  };
}

/** The chance of a Capture at each Health of a wild Monster, up to its present one. At 0 it is the last roll. */
export function capturesOf(rulings: Rulings, battle: Battle): number[] {
  const { health } = battle.away.monster;
  return Array.from(
    { length: health + 1 },
    (_, points) => actionOdds(rulings, afterDamage(battle, 'home', health - points), 'home', 'capture').chance,
  );
}

/** The battle once both sides have given up any Special attack that they have not used. */
export function forgone(battle: Battle): Battle {
  const spent = (fighter: Fighter) => ({ ...fighter, specialUsed: isSpecialAttack(fighter.monster.special) });
  return { ...battle, home: spent(battle.home), away: spent(battle.away) };
}
