import type { Kit } from '../kit.ts';

/** How a plan holds a shared body: `bulk` widens it, `tall` lengthens its legs, and `stoop` lowers its head. */
export function stance({ type }: Kit) {
  if (type === 'lumbering') return { bulk: 1.42, tall: 0.95, stoop: 4 };
  if (type === 'stealthy') return { bulk: 0.84, tall: 0.62, stoop: 18 };
  return { bulk: 1, tall: 1, stoop: 0 };
}
