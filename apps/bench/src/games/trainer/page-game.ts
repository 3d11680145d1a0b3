// Monster Trainer, as the `page` scenario plays it.
import { type Game, monsterTrainer } from '@monster-trainer/engine/trainer';
import type { LongGame } from '../../page/heap.ts';
import { type PageGame, SEATS } from '../../page/hosted-table.ts';

export const trainerPage: PageGame = {
  name: 'Monster Trainer',
  ruleset: monsterTrainer.id,
  options: {},
  views: ['map', 'battle'],
};

/** So that nobody is Champion by turn 200. */
export const longTrainerGame: LongGame = {
  ...trainerPage,
  options: { champion: 20 },
  turnsIn: (game) => (game as Game).round * SEATS,
};
