// Exact odds for pools of dice on which half the faces succeed.

const rows: number[][] = [[1]];

/** The chance of 0, 1, 2… successes. A pool below 1d rolls nothing. */
export function successChances(dice: number): readonly number[] {
  if (dice < 1) return [1];
  const known = rows[dice];
  if (known) return known;
  const fewer = successChances(dice - 1);
  const row = Array.from({ length: dice + 1 }, (_, hits) => ((fewer[hits] ?? 0) + (fewer[hits - 1] ?? 0)) / 2);
  rows[dice] = row;
  return row;
}

/** The mean of `value` over the successes of a pool. */
export const expectedOver = (dice: number, value: (successes: number) => number): number =>
  successChances(dice).reduce((sum, chance, hits) => sum + chance * value(hits), 0);

export const chanceOfAtLeast = (dice: number, needed: number): number =>
  expectedOver(dice, (hits) => (hits >= needed ? 1 : 0));

export interface ContestOdds {
  /** The chance that the acting side wins. A tie goes against it. */
  win: number;
  /** Its mean margin, counting a loss or tie as 0. */
  margin: number;
  /** The chance of winning by 1, 2, 3… */
  margins: readonly number[];
}

const contests: ContestOdds[][] = [];

export function contestOdds(acting: number, opposing: number): ContestOdds {
  const own = Math.max(0, acting);
  const against = Math.max(0, opposing);
  contests[own] ??= [];
  const known = contests[own];
  if (known[against]) return known[against];
  // An opposing failure is as likely as a success, so (own successes + opposing failures) is one pool.
  const margins = successChances(own + against).slice(against + 1);
  const odds = {
    win: margins.reduce((sum, chance) => sum + chance, 0),
    margin: margins.reduce((sum, chance, index) => sum + chance * (index + 1), 0),
    margins,
  };
  known[against] = odds;
  return odds;
}
