// Preparing for an expedition's checks: the tools to carry, and the legamon to drill.
import {
  type Command,
  ITEMS,
  type ItemId,
  type PlayerView,
  planFor,
  readinessFor,
  type SetOutCommand,
  type Tag,
  toolsFor,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';

/** More than this would crowd the food out of the pack. */
const MOST_SKILLS = 5;

export const skillsWanted = (playerView: PlayerView, major: SetOutCommand): Tag[] =>
  planFor(playerView, major).skills.slice(0, MOST_SKILLS);

/** One for each skill that no held item covers: one that it owns if it can, or else the most useful. */
export function toolsWanted({ trainer: { team, pack, stored } }: PlayerView, skills: Tag[]): ItemId[] {
  const uses = (item: ItemId) => skills.filter((tag) => ITEMS[item].tags?.includes(tag)).length;
  const merit = (item: ItemId) => (item in pack || item in stored ? skills.length : 0) + uses(item);
  const wanted: ItemId[] = [];
  for (const tag of skills) {
    const tools = toolsFor(tag);
    if (tools.some((tool) => wanted.includes(tool) || team.some(({ held }) => held === tool))) continue;
    wanted.push(...tools.sort((a, b) => merit(b) - merit(a)).slice(0, 1));
  }
  return wanted;
}

/** It never trades one wanted skill for another, so drilling always ends. */
export function nextDrill(playerView: PlayerView, skills: Tag[], reserve: number): Command | null {
  const { money, drills } = playerView.trainer;
  return firstAllowed(
    playerView,
    skills.map((tag) => {
      const { drill } = readinessFor(playerView, tag, skills);
      const spare = drill && !skills.some((each) => each === drills[drill.command.legamon]);
      return spare && money - drill.price >= reserve && drill.command;
    }),
  );
}
