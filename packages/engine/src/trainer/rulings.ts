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
  mostFinds: 5,
  leastSteps: 1,
  trainingMarks: 2,
  marksForSale: 4,
  coinsPerMark: 1,
  studyDivisor: 2,
  leastRest: 1,
  endOfTurnHealing: 2,
  statCostDivisor: 3,
  tamingCost: 1,
  advantageDice: 2,
  specialBonus: 1,
  /** 1 if a rival's Monster that has been Provoked only attacks, and 0 if not. */
  rivalsEnrage: 1,
  fierceRound: 6,
  fierceDamage: 2,
  lastBattleRound: 20,
  captureDicePerHealth: 1,
  fleeHealthDivisor: 4,
  caughtWildnessDivisor: 2,
  marksPerFind: 1,
  rivalMarks: 2,
  upsetGap: 4,
  upsetRanks: 2,
  duelStake: 2,
};

export type Rulings = typeof RULINGS;

/** The longest texts that a player may write, in characters. */
export const TEXT_LIMITS = { name: 24, descriptor: 40, description: 200 } as const;
