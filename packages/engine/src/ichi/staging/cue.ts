// A cue: something that the referee has sent to a trainer, or left at a site, and that waits to be met.
import type { SeatId } from '../../core/ruleset.ts';
import type { Site } from '../story/sites.ts';

export const MOST_CUES = 100;

export interface Cue {
  /** A creation's id, or a species of the game's own. */
  what: string;
  /** Of a legamon. With no level it has the country's. */
  level: number | null;
  angry: boolean;
  /** `trail`: it keeps out of town, and waits for the next expedition. `once`: only the first to come meets it. */
  for: { seat: SeatId; trail: boolean } | { site: Site; once: boolean };
  /** The month in which each seat last met it. */
  met: Record<SeatId, number>;
}

/** One that waits for a trainer in town, with no more than can be seen from afar. */
export interface CueView {
  id: string;
  kind: 'scene' | 'character' | 'legamon' | 'find';
  /** Blank for a legamon or a find, which are a surprise. */
  name: string;
}
