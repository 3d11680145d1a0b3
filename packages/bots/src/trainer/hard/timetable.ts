// The turns that are left to Champion, by dynamic programming over Rank, level and wounds. In this model a Trainer
// stands in a city whose pennant they lack, and each turn seeks, rests, or gains marks at a steady rate.
import { type Game, type Rulings, ranksForBeating } from '@monster-trainer/engine/trainer';
import { leastOfFinds } from './best-find.ts';
import { chanceAt, dicePerLevel, healthAt, raised, SPREAD, woundedBy, woundsAfterWin } from './level.ts';

/** The turns of travel from one pennant to the next that the model supposes. */
export const USUAL_LEG = 1.3;
/** In marks: a coin that is won along the way. */
const COIN = 0.7;
const LOWEST_LEVEL = -3;
const LEVELS_OVER_CHAMPION = 5;
const STEP = 0.5;
/** Wounds are kept in thirds of full Health, from none to fainted. */
const THIRDS = 3;
const SWEEPS = 4;

/** A rival that a Seek may bring: how far above the player, and the chance of beating them. */
export interface Challenge {
  gap: number;
  chance: number;
}

export function challengesOf(rulings: Rulings, champion: number, rank: number, level: number, hurt: number) {
  const challenges: Challenge[] = [];
  for (let face = 1; face <= 6; face++) {
    const gap = Math.min(champion - rank, face);
    const lead = dicePerLevel(rulings) * (level - rank - gap) - hurt;
    for (const offset of SPREAD) challenges.push({ gap, chance: chanceAt(lead + offset) });
  }
  return challenges;
}

class Timetable {
  readonly #byRank: Float32Array[] = [];
  readonly #steps: number;

  constructor(
    private readonly rulings: Rulings,
    private readonly champion: number,
    private readonly seekDice: number,
    private readonly marksPerTurn: number,
  ) {
    this.#steps = (champion + LEVELS_OVER_CHAMPION - LOWEST_LEVEL) / STEP;
  }

  turns(rank: number, level: number, wounds: number): number {
    if (rank >= this.champion) return 0;
    const turns = this.#byRank[rank] ?? this.#solve(rank);
    const step = Math.min(this.#steps, Math.max(0, (level - LOWEST_LEVEL) / STEP));
    const third = Math.min(1, Math.max(0, wounds)) * THIRDS;
    const row = Math.min(this.#steps - 1, Math.floor(step));
    const column = Math.min(THIRDS - 1, Math.floor(third));
    const at = row * (THIRDS + 1) + column;
    return mix(between(turns, at, third - column), between(turns, at + THIRDS + 1, third - column), step - row);
  }

  /** From the highest level down, since growth leads only upwards. A level depends on itself too, hence the sweeps. */
  #solve(rank: number): Float32Array {
    const { rulings } = this;
    const turns = new Float32Array((this.#steps + 1) * (THIRDS + 1));
    this.#byRank[rank] = turns;
    for (let row = this.#steps; row >= 0; row--) {
      const level = LOWEST_LEVEL + row * STEP;
      const grown = raised(rulings, level, this.marksPerTurn);
      const heals = rulings.endOfTurnHealing / healthAt(level);
      const at = row * (THIRDS + 1);
      const seeks = Array.from({ length: THIRDS }, (_, third) => this.#wins(rank, level, third / THIRDS));
      const byGrowing = row < this.#steps ? (turns[at + THIRDS + 1] ?? 0) + STEP / (grown - level) : undefined;
      turns.fill(byGrowing ?? (seeks[0]?.[0]?.turns ?? 0) + 1, at, at + THIRDS + 1);
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        const resting = 1 + (turns[at] ?? 0);
        turns[at + THIRDS] = resting;
        for (const [third, wins] of seeks.entries()) {
          const wounds = third / THIRDS - heals;
          const battles = wins.map((win) => win.chance * win.turns + (1 - win.chance) * resting);
          const seeking = leastOfFinds(this.seekDice, rulings.mostFinds, battles, this.turns(rank, level, wounds));
          turns[at + third] = Math.min(resting, 1 + seeking, 1 + this.turns(rank, grown, wounds));
        }
      }
    }
    return turns;
  }

  /** Each rival that a Seek may bring, with the turns left after beating them. */
  #wins(rank: number, level: number, wounds: number): { chance: number; turns: number }[] {
    const { rulings, champion } = this;
    const heals = (USUAL_LEG * rulings.endOfTurnHealing) / healthAt(level);
    return challengesOf(rulings, champion, rank, level, woundedBy(wounds, healthAt(level))).map(({ gap, chance }) => {
      const next = rank + ranksForBeating(rulings, gap);
      const grown = raised(rulings, level, rulings.rivalMarks + COIN * gap);
      const onward = this.turns(next, grown, woundsAfterWin(wounds, chance) - heals);
      return { chance, turns: next >= champion ? 0 : USUAL_LEG + onward };
    });
  }
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const between = (turns: Float32Array, at: number, share: number): number =>
  mix(turns[at] ?? 0, turns[at + 1] ?? 0, share);

/** Beyond these, more dice or marks make no difference that is worth a table. */
const MOST_DICE = 14;
const MOST_MARKS = 12;

/** Reads the timetable for a Seek's pool and a rate of growth. */
export type Timetables = (dice: number, marksPerTurn: number, rank: number, level: number, wounds: number) => number;

export function timetablesOf({ rulings, options: { champion } }: Game): Timetables {
  const tables: Timetable[] = [];
  const table = (dice: number, marks: number) =>
    (tables[dice * (MOST_MARKS + 1) + marks] ??= new Timetable(rulings, champion, dice, marks));
  return (seekDice, marksPerTurn, rank, level, wounds) => {
    const dice = Math.min(MOST_DICE, seekDice);
    const rate = Math.min(MOST_MARKS, Math.max(1, marksPerTurn));
    const slower = Math.min(MOST_MARKS - 1, Math.floor(rate));
    // Turns go with the inverse of the rate, so that is what is mixed.
    const share = (1 / slower - 1 / rate) / (1 / slower - 1 / (slower + 1));
    return mix(
      table(dice, slower).turns(rank, level, wounds),
      table(dice, slower + 1).turns(rank, level, wounds),
      share,
    );
  };
}
