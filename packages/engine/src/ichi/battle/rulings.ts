// The numbers of battle and of growing up.

export const BATTLE_RULINGS = {
  mostDice: 3,
  roundsPerLegamon: 30,
  /** What an effective type adds to a blow, and an ineffective one takes away: about a die. */
  typeBonus: 3,
  /** A move deals 1 more for each time that this goes into its user's level, which keeps pace with hp. */
  levelsAPoint: 5,
  weatherRounds: 4,
  weatherBonus: 2,
  /** Attack and defence go no further up or down than this. */
  statLimit: 6,
  trapRounds: 3,
  trapDamage: 2,
  burnDamage: 2,
  breatherDice: 2,
  shakeOffOn: 5,
  joinsOn: 5,
  friendBond: 2,
  /** Evading is a d10 under the pool + this. At best it dodges, or halves and resists, so many times in 10. */
  evadeBonus: 1,
  bestDodge: 2,
  bestEvade: 4,
  /** The successful runs, or checks to befriend, that an angry legamon takes. */
  angrySuccesses: 2,
  /** A Struggling legamon that faints dies on a d6 at or under this. */
  diesOn: 1,
};

/** The opposition's legamon have evolved once for each time that this goes into their level. */
export const LEVELS_A_STAGE = 4;
