// What the host chooses before the deal.
import type { Declared, Fields } from '../core/fields.ts';
import { SHAPES } from '../core/map.ts';

export const PACES = ['inTurn', 'allAtOnce'] as const;
export type Pace = (typeof PACES)[number];

export const TURN_ORDERS = ['random', 'seated'] as const;

export const MAX_TRAINERS = 8;
export const SIDE = { min: 4, max: 10 } as const;
export const CHAMPION = { min: 3, max: 20 } as const;

export const declareOptions = ({ object, int, oneOf, boolean }: Fields) =>
  object({
    width: int.min(SIDE.min).max(SIDE.max),
    height: int.min(SIDE.min).max(SIDE.max),
    shape: oneOf(SHAPES),
    champion: int.min(CHAMPION.min).max(CHAMPION.max),
    pace: oneOf(PACES),
    turnOrder: oneOf(TURN_ORDERS),
    /** Whether the last Rank is won only in a title match. */
    titleMatch: boolean.default(true),
  });

export type Options = Declared<typeof declareOptions>;

export const PRESETS = {
  classic: {
    width: 7,
    height: 7,
    shape: 'rectangle',
    champion: 10,
    pace: 'allAtOnce',
    turnOrder: 'random',
    titleMatch: true,
  },
  quick: {
    width: 5,
    height: 5,
    shape: 'rectangle',
    champion: 8,
    pace: 'allAtOnce',
    turnOrder: 'random',
    titleMatch: true,
  },
} as const satisfies Record<string, Options>;
