import type { Lore } from '@monster-trainer/engine/trainer';
import type { Creature } from './index.ts';

export const describe = (creature: Creature): Lore => ({
  attacking: 'a firm nip',
  defending: 'a thick hide',
  dashing: 'a brisk trot',
  health: 'well fed',
  wildness: 'mostly polite',
  special: 'a hidden talent',
  description: `A ${creature.type} creature.`,
});
