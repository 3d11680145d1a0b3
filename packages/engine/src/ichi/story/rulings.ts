// The numbers of the feud, the slides, the races and the works.
import type { WorkKind } from '../works/works.ts';

const workPrices: Record<WorkKind, number> = {
  waystation: 1000,
  bridge: 2000,
  dig: 3500,
  clinic: 5000,
  school: 8000,
  railway: 12_000,
};

export const STORY_RULINGS = {
  /** The feud opens in this month, and its chapters last this long: the ending comes as month 16 begins. */
  feudOpens: 2,
  chapterMonths: [3, 3, 4, 4],
  /** The sway of a safe answer, and of a bold one that comes off. */
  sway: { town: { safe: 1, bold: 4 }, site: { safe: 2, bold: 6 }, deed: 1, race: 3 },
  mostDeeds: 4,
  /** A head start is this, and 1 more for every `trainersAHeadStart` trainers. */
  headStart: 3,
  trainersAHeadStart: 3,
  /** The head starts that the truth has when it is told. */
  truthHeadStarts: 2,
  /** What a magnate who wins pays each backer for each point of sway. */
  swayPay: 100,
  /** The least gift to a work that counts as a favour. */
  favourGift: 500,
  /** The most legamon that a magnate's hired hand fields. */
  hiredTeam: 2,

  /** The first slide is in this month, and each later one `slideMonths` + 1d3 months after the last. */
  firstSlide: 3,
  slideMonths: 3,
  closureMonths: 3,
  raceDepths: 3,
  /** In 6, each month: the archaeologists get a depth further down. */
  digChance: 4,
  racePrize: 1000,

  kinshipBond: 3,
  fortune: 6000,

  workPrices,
  leastGift: 100,
};
