// A game's versions. One chain of upgrades brings both its saves and its downloaded replays up to date.

/**
 * The step from one version of a game to the next. A part that kept its shape is left out. Each function must give the
 * same result every time and must not change its argument. It may share with its result whatever it leaves alone.
 */
export interface Upgrade {
  /** The game plays differently after it. Games in play are told so, and no review judges the moves before it. */
  changesRules?: boolean;
  /** The lobby's options. Any copy inside the state or the view is for `state` and `open` to upgrade. */
  options?(older: object): object;
  /** The content of a pack that a lobby holds. */
  pack?(older: object): object;
  state?(older: object): object;
  /** The public view, which is all that a downloaded replay holds of the state. */
  open?(older: object): object;
  /** The events that take an old one's place in logs, journals and replays. */
  event?(older: { type: string }): { type: string }[];
}

/** The entry at index N leads from version N + 1 to the next. A released entry never changes. */
export type UpgradeChain = readonly Upgrade[];

/** Whatever was stored with no version has this one. */
export const FIRST_VERSION = 1;

export const latestVersion = (chain: UpgradeChain): number => FIRST_VERSION + chain.length;

/** The steps from version `from` to version `to`, as one. */
export function upgradeBetween(chain: UpgradeChain, from: number, to = latestVersion(chain)): Required<Upgrade> {
  if (
    !Number.isInteger(from) ||
    !Number.isInteger(to) ||
    from < FIRST_VERSION ||
    to < from ||
    to > latestVersion(chain)
  )
    throw new RangeError(`There is no upgrade from version ${from} to version ${to}`);
  return together(chain.slice(from - FIRST_VERSION, to - FIRST_VERSION));
}

/** Several steps, taken in order, as one. */
export function together(steps: UpgradeChain): Required<Upgrade> {
  const through = (part: Exclude<keyof Upgrade, 'event' | 'changesRules'>) => (oldest: object) =>
    steps.reduce<object>((older, step) => step[part]?.(older) ?? older, oldest);
  return {
    changesRules: steps.some(({ changesRules }) => changesRules),
    options: through('options'),
    pack: through('pack'),
    state: through('state'),
    open: through('open'),
    event: (oldest) => steps.reduce((older, step) => older.flatMap((event) => step.event?.(event) ?? event), [oldest]),
  };
}
