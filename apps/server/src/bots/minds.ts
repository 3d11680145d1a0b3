// The bots of each game. A thread loads this and not the catalogue, which would bring most of the server with it.
import { type Bot, type Level, trainerBots } from '@monster-trainer/bots';
import { campaignBots, cautiousBot } from '@monster-trainer/bots/ichi';
import type { Shapes } from '@monster-trainer/engine/core';

/** The stand-in plays for a person: under cover, out of time, or when they hand it a decision. */
export type Mind = Level | 'standIn';

export type Minds<G extends Shapes> = Record<Mind, Bot<G>>;

export const MINDS = {
  // Normal, whatever the table's bots are, so that walking away is never the strongest move.
  'monster-trainer': { ...trainerBots, standIn: trainerBots.normal },
  'ichi-plains': { ...campaignBots, standIn: cautiousBot },
};
