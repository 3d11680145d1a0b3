// How ready a trainer is for a skill, and what could be done in town to fill its printed +1s.
import { type Check, checkFor } from '../check.ts';
import type { CommandOf } from '../commands.ts';
import type { Tag } from '../content/almanac.ts';
import { roomFor } from '../inventory.ts';
import { ITEMS, type ItemId } from '../items.ts';
import { isAble } from '../legamon.ts';
import type { PlayerView } from '../view-types.ts';
import { toolsFor } from './gear.ts';

export interface Improvement<Command> {
  command: Command;
  price: number;
}

export interface Readiness {
  check: Check;
  /** Null where that +1 is had already, or cannot be had. Neither asks what the trainer can afford. */
  drill: Improvement<CommandOf<'drill'>> | null;
  tool: Improvement<CommandOf<'buy' | 'fetch'> & { thing: ItemId }> | null;
}

/** A legamon with no drill comes first, then one whose drill this expedition has no use for, and then the last. */
function drillFor({ open, trainer: { team, drills } }: PlayerView, tag: Tag, skills: Tag[]): Readiness['drill'] {
  const able = team.filter(isAble);
  const pupil =
    able.find(({ id }) => !drills[id]) ??
    able.find(({ id }) => !skills.some((each) => each === drills[id])) ??
    able.at(-1);
  return pupil ? { command: { type: 'drill', legamon: pupil.id, tag }, price: open.rulings.drillPrice } : null;
}

/** One from storage, or else the one that fits most of the skills wanted. */
function toolFor({ trainer: { pack, stored } }: PlayerView, tag: Tag, skills: Tag[]): Readiness['tool'] {
  const uses = (item: ItemId) => skills.filter((each) => ITEMS[item].tags?.includes(each)).length;
  const tools = toolsFor(tag).sort((a, b) => uses(b) - uses(a));
  const kept = tools.find((item) => item in stored);
  const thing = kept ?? tools[0];
  if (!thing || roomFor(pack, thing) < 1) return null;
  return { command: { type: kept ? 'fetch' : 'buy', thing, count: 1 }, price: kept ? 0 : ITEMS[thing].price };
}

/** `skills` are all that the expedition is likely to call for. */
export function readinessFor(playerView: PlayerView, tag: Tag, skills: Tag[]): Readiness {
  const check = checkFor(playerView.open.almanac, playerView.trainer, tag);
  const lacks = (why: 'legamon' | 'item') => check.target < 5 && !check.bonuses.some((bonus) => bonus.why === why);
  return {
    check,
    drill: lacks('legamon') ? drillFor(playerView, tag, skills) : null,
    tool: lacks('item') ? toolFor(playerView, tag, skills) : null,
  };
}
