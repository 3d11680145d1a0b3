// What runs in a bot's thread.
import type { Shapes } from '@monster-trainer/engine/core';
import { GAMES } from '../games.ts';
import type { Question } from './thinker.ts';

export default async function think({ ruleset, role, view }: Question): Promise<Shapes['command']> {
  const entry = GAMES[ruleset];
  if (!entry) throw new Error(`There are no bots for ${ruleset}`);
  const { bots } = await entry.bots();
  return bots[role].decide(view, Math.random);
}
