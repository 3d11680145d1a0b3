// What a table knows of where its bots think.
import type { Shapes, View } from '@monster-trainer/engine/core';
import type { BotRole } from './roles.ts';

/** All that a bot is given. */
export interface Question {
  ruleset: string;
  role: BotRole;
  view: View<Shapes>;
}

/**
 * `pose` is called when the table's turn comes, so that the question is of the table as it then stands.
 * It gives null if none is left to ask, and so does the answer.
 */
export type Think = (pose: () => Question | null) => Promise<Shapes['command'] | null>;

export interface Thinker {
  /** One table's place in the queue. */
  admit(): Think;
  stop(): Promise<void>;
}
