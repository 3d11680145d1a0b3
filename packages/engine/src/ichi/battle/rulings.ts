// The numbers of battle and of growing up.

export const BATTLE_RULINGS = {
  mostDice: 3,
  roundsPerLegamon: 30,
  weatherRounds: 3,
  shakeOffOn: 5,
  joinsOn: 5,
};
