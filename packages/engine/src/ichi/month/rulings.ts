// The numbers of the region, the month, towns and the league.

export const MONTH_RULINGS = {
  startingMoney: 1000,
  starterBond: 2,
  teamSize: 6,
  manualPrice: 500,
  trainingXp: 2,
  gyms: 5,
  unchartedAtStart: 3,
  /** How long a side of a battle between players may think before a bot takes over. */
  duelTurnSeconds: 180,
};
