// What a trainer sees of their own expedition.
import type { Expedition, Journey } from './expedition.ts';

export function journeyOf(expedition: Expedition): Journey {
  const { goal, scenery, day, progress, length, returning, weather, repel, horned, leg } = expedition;
  return { goal, scenery, day, progress, length, returning, weather, repel, horned, leg };
}
