// The numbers of friends, rivals and tricks.

export const FOLK_RULINGS = {
  /** The month of each season in which somebody from town comes to call, and that in which the rival does. */
  callerMonth: 2,
  rivalMonth: 3,
  mostTricks: 2,
  /** The levels that a rival has on the trainer: `level` while the score is, and one more for each win that they trail by. */
  rivalEdge: { level: -1, least: -2, most: 2 },
  /** How many fewer legamon a rival fields until the trainer has beaten them once. */
  rivalHandicap: 1,
  /** A rival's legamon has evolved once by this level, even if the trainer's has not. */
  rivalEvolvesBy: 6,
  /** Given odds, each of a rival's legamon has this many more dice in every pool. */
  oddsDice: 1,
};
