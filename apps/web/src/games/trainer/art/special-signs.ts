// A small sign of each Special, worn on the head. It grows a little with the Special's dice.
import type { Special } from '@monster-trainer/engine/trainer';
import { growth } from '../../../art/creature/kit.ts';
import { oval, star } from '../../../art/paths.ts';
import { at, BERRY, GOLD, line, pen, shape, tube } from '../../../art/svg.ts';

const SIGNS: Record<Special, [x: number, y: number, drawing: string]> = {
  moneymaking: [4, 45, shape(oval(0, 3, 8), GOLD) + shape('M-2 1h4v4h-4Z', '#8a5a1c')],
  glory: [4, 44, shape('M-5 2l-4 15 6-2 3 4 3-4 6 2-4-15Z', BERRY) + shape(star(0, 2, 5, 10, 5.5), GOLD)],
  riding: [-8, 41, shape('M0 0Q-14-4-20 6-8 10 0 0-8 10-4 19 6 12 0 0Z', BERRY) + shape(oval(0, 0, 4), BERRY)],
  tracking: [-34, -14, shape('M0 4C-14 0-18-12-16-22-4-18 4-8 0 4Z', '#7fbf55') + line('M2 7L-10-13', 1.8)],
  stunning: [-30, 12, shape('M3-10L-6 1h5l-2 9 9-12H1Z', '#ffe45c')],
  skinning: [-29, 14, at(0, 0, shape('M-9-4h18v8h-18ZM-3-4v8M3-4v8', '#fbe3bd'), 1, -25)],
  catching: [-18, 38, tube('M0 0C-16 0-16 18-4 16 4 14 0 4-6 8', 2.6, '#dcb273', 2)],
  provoking: [-29, -14, line('M-7-2q5 0 5-5M2-7q0 5 5 5M7 2q-5 0-5 5M-2 7q0-5-5-5', 2.8, BERRY)],
  predator: [-30, 12, line('M-6-7l-2 10M0-6l-2 13M6-3l-2 10', 3, BERRY)],
};

export function specialSign(special: Special, dice: number): string {
  const [x, y, drawing] = SIGNS[special];
  return at(x, y, pen(2.4, drawing), 0.85 + growth(dice) * 0.3);
}
