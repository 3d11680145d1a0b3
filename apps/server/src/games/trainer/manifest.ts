// Monster Trainer, as the server hosts it.
import { monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { trainerRequests, trainerRoom } from '@monster-trainer/protocol';
import { defineGame } from '../../manifest.ts';
import { bots } from './bots.ts';
import { favouriteOf } from './favourite.ts';
import { trainerOccasions } from './occasions.ts';
import { trainerResults } from './results.ts';

export const game = defineGame({
  title: 'Monster Trainer',
  ruleset: monsterTrainer,
  bots,
  defaults: PRESETS.classic,
  requests: trainerRequests,
  mirror: trainerRoom,
  results: trainerResults,
  favourite: favouriteOf,
  occasions: trainerOccasions,
});
