// What a trainer sees of their own expedition.
import type { Expedition, ExpeditionView } from './expedition.ts';

export function expeditionViewOf(expedition: Expedition): ExpeditionView {
  const { goal, scenery, day, progress, length, returning, weather, repel, horned, threat, leg } = expedition;
  const { fellows } = expedition;
  return {
    goal,
    scenery,
    day,
    progress,
    length,
    returning,
    weather,
    repel,
    horned,
    threat,
    leg,
    ...(fellows && { fellows }),
  };
}
