// What runs in a bot's thread.
import type { Shapes } from '@monster-trainer/engine/core';
import { MINDS, type Minds } from './minds.ts';
import type { Question } from './thinker.ts';

export default function think({ ruleset, mind, view }: Question): Promise<Shapes['command']> {
  const minds = (MINDS as Record<string, Minds<Shapes>>)[ruleset];
  if (!minds) throw new Error(`There are no bots for ${ruleset}`);
  return minds[mind].decide(view, Math.random);
}
