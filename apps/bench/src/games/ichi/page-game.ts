// Ichi Plains, as the `page` scenario plays it.
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import type { PageGame } from '../../page/hosted-table.ts';

export const ichiPage: PageGame = {
  name: 'Ichi Plains',
  ruleset: ichiPlains.id,
  options: {},
  views: ['map', 'trail', 'battle'],
};
