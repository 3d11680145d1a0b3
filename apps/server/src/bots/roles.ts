// The bots that every game must supply.
import type { Bot, Level } from '@monster-trainer/bots/core';
import type { Shapes } from '@monster-trainer/engine/core';

/**
 * The stand-in plays a person's seat: while it is covered, when its time runs out, or when they delegate a decision.
 */
export type BotRole = Level | 'standIn';

export type GameBots<G extends Shapes> = Record<BotRole, Bot<G>>;
