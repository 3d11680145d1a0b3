// The numbers of friends, rivals and tricks.

export const FOLK_RULINGS = {
  /** The month of each season in which somebody from town comes to call, and that in which the rival does. */
  callerMonth: 2,
  rivalMonth: 3,
  mostTricks: 2,
  /** A rival gains a level on the trainer for each win that they trail by, and gives one up for each that they lead by. */
  rivalEdge: { least: -1, most: 2 },
  /** A rival's legamon has evolved once by this level, even if the trainer's has not. */
  rivalEvolvesBy: 6,
  /** Given odds, each of a rival's legamon has this many more dice in every pool. */
  oddsDice: 1,
};
