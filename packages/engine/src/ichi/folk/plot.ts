// The part that the recurring characters play in an expedition: they remember how each meeting went.

import type { Plot } from '../expedition/plots/plot.ts';
import { remember } from './acquaintance.ts';
import type { FolkDeed } from './folk.ts';

export type { FolkDeed };

export const FOLK: Plot<FolkDeed> = {
  enact({ move, seat, expedition: { hidden } }, deed) {
    if (deed.is === 'remember' && hidden.scene) remember(move, seat, hidden.scene.id, deed);
  },
};
