// The numbers of the trail, ruins, camp and rescue.

export const EXPEDITION_RULINGS = {
  /** One wild legamon in this many. */
  angryOneIn: 3,
  researchBonus: 1,
  /** In 6. */
  rangerChance: 4,
};
