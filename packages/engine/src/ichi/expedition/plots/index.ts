// The storylines that take part in expeditions, in the order in which they are asked.
import { FOLK } from '../../folk/plot.ts';
import type { Plot } from './plot.ts';
import { STORY } from './story.ts';

export const PLOTS: Plot<never>[] = [STORY, FOLK];

/** The answer of the first storyline that has one. */
export function askPlots<T>(ask: (plot: Plot<never>) => T | null | undefined): T | null {
  for (const plot of PLOTS) {
    const answer = ask(plot);
    if (answer) return answer;
  }
  return null;
}
