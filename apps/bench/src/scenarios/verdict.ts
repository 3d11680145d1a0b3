// Judging a measurement against its target, with its spread.
import { percentile } from '../percentile.ts';

export interface Verdict {
  measure: string;
  /** The median of the repeats, with the least and the greatest. */
  value: number;
  low: number;
  high: number;
  /** What follows the number. */
  unit: string;
  bound: 'at least' | 'at most';
  target: number;
  /** Every repeat reached the target, or none did. A target inside the noise is neither met nor missed. */
  met: boolean;
  missed: boolean;
}

/** `samples` has one value for each repeat. */
export function verdict(
  measure: string,
  samples: number[],
  bound: Verdict['bound'],
  target: number,
  unit = '×',
): Verdict {
  if (samples.length === 0) throw new Error(`Nothing was measured for "${measure}"`);
  const reaches = (sample: number) => (bound === 'at least' ? sample >= target : sample <= target);
  const spread = { value: percentile(samples, 50), low: Math.min(...samples), high: Math.max(...samples) };
  return { measure, ...spread, unit, bound, target, met: samples.every(reaches), missed: !samples.some(reaches) };
}

/** For two sides that took turns: the figure of each of one's turns, over that of the other's turn in the same round. */
export const ratios = <Turn>(over: Turn[] = [], under: Turn[] = [], figure: (turn: Turn) => number): number[] =>
  over.map((turn, round) => figure(turn) / figure(under[round] as Turn));
