// The numbers of the region, the month, towns and the league.

export const MONTH_RULINGS = {
  startingMoney: 1000,
  starterBond: 2,
  /** After the first month, a starter is this many levels below the weakest trainer's best legamon. */
  lateStarterBelow: 1,
  teamSize: 6,
  manualPrice: 500,
  trainingXp: 2,
  /** How long a side of a battle between players may think before a bot takes over. */
  duelTurnSeconds: 180,

  mapWidth: 7,
  mapHeight: 5,
  fewestSettlements: 6,
  mostSettlements: 8,
  gyms: 5,
  firstGymSize: 2,
  firstGymLevel: 3,
  gymLevelsPerBadge: 2,
  manualsInGymTown: 4,
  unchartedAtStart: 3,
  /** One opens each year, from the second. */
  unopenedRoutes: 12,
  speciesOnRoute: 4,
  hazardsOnRoute: 2,
  hazardsInRuin: 3,

  pleasEachMonth: 2,
  threatOneIn: 3,
  commissionOneIn: 3,
  /** A commission pays this, and 1d6 × 100c more. */
  commissionPay: 600,
  /** Counting the month in which it is posted. */
  callMonths: 3,
  mostCalls: 40,

  /** A generated entrant of IPRIC has this many legamon of this level, and up to `rivalSpread` more of each. */
  rivalTeam: 3,
  rivalLevel: 6,
  rivalSpread: 2,

  pendingDesigns: 3,
  /** How many of one seat's designs a campaign takes. */
  mostDesigns: 12,
  newsKept: 10,
  mostGranted: 10_000,
};
