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
  marksPerPlace: 6,

  coinsPerSuccess: 3,
  mostFinds: 4,
  leastSteps: 1,
  trainingMarks: 4,
  leastRest: 1,
  endOfTurnHealing: 2,

  statCostDivisor: 3,
  tamingCost: 1,
  coinsPerMark: 2,
  marketCoinsPerMark: 1,
  dojoMarks: 3,

  spareSightings: 1,
  sightingRounds: 3,
  rivalsPerCity: 1,
  rivalRounds: 4,
  legendRound: 2,
  legendBase: 6,
  legendSteps: 2,
  legendMarks: 8,

  advantageDice: 2,
  guardFatigue: 2,
  specialDamage: 1,
  provokedDivisor: 5,
  fleeHealthDivisor: 3,
  /** The faces of a rival's d6 on which their tell is a feint. */
  feintFaces: 2,
  famePerWin: 2,
  topFame: 3,
  lastBattleRound: 15,

  caughtWildnessDivisor: 2,
  wildMarks: 4,
  starterMarks: 3,
  lossMarks: 2,
  rivalMarks: 1,
  rankMarks: 3,
  purseCoins: 3,
  upsetGap: 5,
  upsetRanks: 2,

  duelRounds: 3,
  duelMarks: 4,
  truceRounds: 2,

  /** The highest Champion Rank whose title match is short. */
  shortTitleUpTo: 8,
  shortTitleLegs: 2,
  titleLegs: 3,
};

export type Rulings = typeof RULINGS;

/** The longest texts that a player may write, in characters. */
export const TEXT_LIMITS = { name: 24, descriptor: 40, description: 200 } as const;
