// What the host chooses before the deal.
import type { Layout } from '../core/map.ts';

export const PACES = ['inTurn', 'allAtOnce'] as const;
export type Pace = (typeof PACES)[number];

export const TURN_ORDERS = ['random', 'seated'] as const;

export interface Options extends Layout {
  champion: number;
  pace: Pace;
  turnOrder: (typeof TURN_ORDERS)[number];
}

export const MAX_TRAINERS = 8;
export const SIDE = { min: 4, max: 10 } as const;
export const CHAMPION = { min: 3, max: 20 } as const;

export const PRESETS = {
  classic: { width: 7, height: 7, shape: 'rectangle', champion: 10, pace: 'inTurn', turnOrder: 'random' },
  quick: { width: 5, height: 5, shape: 'rectangle', champion: 5, pace: 'allAtOnce', turnOrder: 'random' },
} as const satisfies Record<string, Options>;
