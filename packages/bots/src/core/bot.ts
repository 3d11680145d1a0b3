// What every bot is, and the one bot that can play any game.
import { pick, type Random, type Ruleset, type Shapes, sample, type View } from '@monster-trainer/engine/core';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Bot<G extends Shapes> {
  /** Called only while the view's seat owes a decision. `random` is the bot's own, never the game's dice. */
  decide(view: View<G>, random: Random): Promise<G['command']>;
  /** A free command that it would play while it owes nothing, such as the answer to an offer. */
  volunteer?(view: View<G>): G['command'] | null;
}

/** Takes any open choice that settles the decision. */
export const randomBot = <G extends Shapes>(ruleset: Ruleset<G>): Bot<G> => ({
  async decide(view, random) {
    const open = ruleset.choices(view).filter((choice) => !choice.shut && !choice.free);
    return sample(pick(random, open), random);
  },
});
