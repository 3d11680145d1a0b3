// What runs in a bot's thread.
import type { Shapes } from '@monster-trainer/engine/core';
import { GAMES } from '../games.ts';
import type { BotRequest } from './runner.ts';

// Every game's bots are loaded as the thread starts, since only its first request is allowed time for loading.
const loading = Promise.all(Object.entries(GAMES).map(async ([id, entry]) => [id, (await entry.bots()).bots] as const));

export default async function decide({ ruleset, role, view }: BotRequest): Promise<Shapes['command']> {
  const bots = new Map(await loading).get(ruleset);
  if (!bots) throw new Error(`There are no bots for ${ruleset}`);
  return bots[role].decide(view, Math.random);
}
