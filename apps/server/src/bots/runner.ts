// How a table asks a bot for a move, wherever the bot runs.
import type { Shapes, View } from '@monster-trainer/engine/core';
import type { BotRole } from './roles.ts';

/** All that a bot is given. */
export interface BotRequest {
  ruleset: string;
  role: BotRole;
  view: View<Shapes>;
}

/**
 * `makeRequest` is called when the table reaches the front of the queue, so that the bot sees the current state. If it
 * returns null, no move is needed any more, and the result is null too.
 */
export type AskBot = (makeRequest: () => BotRequest | null) => Promise<Shapes['command'] | null>;

export interface BotRunner {
  /** Gives one table its own share of the queue. */
  admit(): AskBot;
  stop(): Promise<void>;
}
