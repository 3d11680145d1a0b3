// What a Hunt is likely to bring, in marks, before its dice are rolled.
import { contestOdds } from '@monster-trainer/engine/core';
import { marksForBeating, type Rulings } from '@monster-trainer/engine/trainer';
import { usualFinds } from '../usual-finds.ts';
import { leastOfFinds } from './best-find.ts';
import { chanceAt, dicePerLevel, marksPerLevel, SPREAD, woundsAfterWin } from './level.ts';

/** In marks: all of a Monster's Health, which heals only on turns that are worth less than a Hunt. */
export const FULL_HEALTH = 4;
const FAINTING = 2;
/** In marks: a coin from the ranch. */
const COIN = 0.6;
/** A wild Monster neither Outflanks nor makes Special attacks, but it may get away. */
const WILD_HANDICAP = 2;
const STAYS = 0.9;
/** What taming a caught Monster costs, in levels. */
const UNTAMED = 0.5;

/** `hurt` is the dice that the hunter's wounds cost it. */
export function huntGain(rulings: Rulings, level: number, hurt: number, dice: number, training: number): number {
  const costs: number[] = [];
  const found = usualFinds(rulings, dice);
  for (let base = 1; base <= 6; base++) {
    const caught = contestOdds(training, base).win;
    for (const offset of SPREAD) {
      const chance = chanceAt(dicePerLevel(rulings) * (level - base) - hurt + offset + WILD_HANDICAP);
      const better = base - offset / dicePerLevel(rulings) - UNTAMED - level;
      const prize =
        marksForBeating(rulings, base, found) +
        caught * Math.max(COIN * base, better * marksPerLevel(rulings, level) - base);
      const wounds = chance * FULL_HEALTH * woundsAfterWin(0, chance) + (1 - chance) * (FULL_HEALTH + FAINTING);
      costs.push(wounds - chance * STAYS * prize);
    }
  }
  return -leastOfFinds(dice, rulings.mostFinds, costs, 0);
}

export type HuntGains = (level: number, dice: number, training: number) => number;

/** The gain of an unhurt hunter, kept for whole levels and mixed between them. */
export function huntGainsOf(rulings: Rulings): HuntGains {
  const known = new Map<number, number>();
  const gain = (level: number, dice: number, training: number) => {
    const key = (level * 100 + dice) * 100 + training;
    const marks = known.get(key) ?? huntGain(rulings, level, 0, dice, training);
    known.set(key, marks);
    return marks;
  };
  return (level, dice, training) => {
    const whole = Math.floor(level);
    return gain(whole, dice, training) * (whole + 1 - level) + gain(whole + 1, dice, training) * (level - whole);
  };
}
