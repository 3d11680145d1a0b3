// How much of a replay has arrived.
import type { Arrival } from './arrival.ts';

export const percentOf = ({ reached, last }: Pick<Arrival, 'reached' | 'last'>): number =>
  Math.floor((100 * Math.max(0, reached)) / Math.max(1, last));

/** `last` may be a move that is waited for, short of the end. */
export function Progress({ reached, last, children }: Pick<Arrival, 'reached' | 'last'> & { children: string }) {
  const percent = percentOf({ reached, last });
  return (
    <div class="replay-progress aside">
      <span>{children}</span>
      <progress max={100} value={percent} aria-label={children} />
      <b class="replay-percent">{percent}%</b>
    </div>
  );
}
