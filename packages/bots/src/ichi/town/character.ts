// A random legal character.
import { pick, type Random } from '@monster-trainer/engine/core';
import { type CommandOf, entryOf, type PublicView } from '@monster-trainer/engine/ichi';

export function surpriseCharacter({ region, almanac }: PublicView, random: Random): CommandOf<'create'> {
  const home = Number(pick(random, Object.keys(region.settlements)));
  const starter = pick(random, entryOf(region.settlements, home).starters);
  return { type: 'create', name: '', knack: pick(random, Object.keys(almanac.knacks)), home, starter };
}
