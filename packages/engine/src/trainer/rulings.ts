// The numbers of the rules. A game copies RULINGS when it starts, so tuning them leaves games in play alone.

/** Printed in the original game, and fixed. */
export const PRINTED = {
  skillDice: [3, 5, 7],
  starterDice: [3, 5, 7, 9],
  starterWildness: 2,
  starterSpecial: 2,
  startingRank: 1,
} as const;

/** Ours, where the printed text is silent. */
export const RULINGS = {
  leastCities: 3,
  leastWilderness: 3,
  startingCoins: 3,
  teamSize: 6,
  topSkill: 12,
  latecomerMarksPerRank: 10,
  marksPerPlace: 1,

  coinsPerSuccess: 2,
  mostFinds: 4,
  leastSteps: 1,
  trainingMarks: 3,
  leastRest: 1,
  endOfTurnHealing: 3,

  statCostDivisor: 5,
  tamingCost: 1,
  coinsPerMark: 2,
  marketCoinsPerMark: 1,
  dojoMarks: 3,

  spareSightings: 2,
  sightingRounds: 3,
  rivalsPerCity: 2,
  rivalRounds: 5,
  legendBase: 6,
  legendSteps: 2,
  legendMarks: 8,

  advantageDice: 2,
  specialDamage: 1,
  provokedDivisor: 5,
  fleeHealthDivisor: 3,
  topFame: 3,
  lastBattleRound: 15,

  caughtWildnessDivisor: 2,
  wildMarks: 2,
  rivalMarks: 2,
  rankMarks: 4,
  purseCoins: 1,
  upsetGap: 4,
  upsetRanks: 2,

  duelRounds: 3,
  duelMarks: 4,
  truceRounds: 2,

  /** The highest Champion Rank whose title match is short. */
  shortTitleUpTo: 6,
  shortTitleLegs: 2,
  titleLegs: 3,
};

export type Rulings = typeof RULINGS;

/** The longest texts that a player may write, in characters. */
export const TEXT_LIMITS = { name: 24, descriptor: 40, description: 200 } as const;
