// The games that this server hosts. It is the only file outside games/ that names one.
import type { GameEntry } from './registry.ts';

/** The first is the game of a new table whose host names none. */
export const GAMES: Record<string, GameEntry> = {
  'monster-trainer': {
    manifest: () => import('./games/trainer/manifest.ts'),
    bots: () => import('./games/trainer/bots.ts'),
  },
  'ichi-plains': { manifest: () => import('./games/ichi/manifest.ts'), bots: () => import('./games/ichi/bots.ts') },
};
