// Skill checks: 1 time in 6, and better for each thing in the trainer's favour.
import type { Trainer } from './campaign.ts';
import { type Almanac, entryOf, type Tag } from './content/almanac.ts';
import { toolAtHand } from './expedition/gear.ts';
import { hasPerk } from './folk/bond.ts';
import { folkBonuses, type Helped } from './folk/checks.ts';
import { isAble, type Legamon, usableMoves } from './legamon.ts';

export type Bonus =
  | { why: 'legamon' | 'move' | 'item' | 'knack' | 'bond' | 'judged' | 'friend'; amount: number; name: string }
  | { why: 'research' | 'tired' | 'dropped' | 'repel' | 'dark' | 'weather' | 'party' | 'carrying'; amount: number };

export interface Check {
  tag: Tag;
  bonuses: Bonus[];
  /** A d6 at or under this succeeds. */
  target: number;
  /** Two dice are rolled, and the better is kept. */
  advantage: boolean;
  /** The id of the legamon that helps, and so earns the XP. */
  helper: string | null;
}

export interface RolledCheck extends Check {
  faces: number[];
  passed: boolean;
}

export type Checker = Pick<Trainer, 'team' | 'pack' | 'knack' | 'restless'> & Partial<Pick<Trainer, 'drills'>> & Helped;

/** Never below 1 in 6, and a 6 always fails. */
export const targetOf = (bonuses: Bonus[]): number =>
  Math.min(5, Math.max(1, 1 + bonuses.reduce((sum, { amount }) => sum + amount, 0)));

/** Whether a legamon has a skill, by its nature or by drill. */
export const isSkilled = (almanac: Almanac, trainer: Checker, { id, species }: Legamon, tag: Tag): boolean =>
  entryOf(almanac.species, species).tags.includes(tag) || trainer.drills?.[id] === tag;

/** Every helper that costs nothing is counted. For those that do cost, see `expedition/aids.ts`. */
export function checkFor(almanac: Almanac, trainer: Checker, tag: Tag, extra: Bonus[] = []): Check {
  const able = trainer.team.filter(isAble);
  const fits = (id: string) => entryOf(almanac.moves, id).tags.includes(tag);
  const skilled = able.filter((legamon) => isSkilled(almanac, trainer, legamon, tag));
  const helper = skilled.find((legamon) => hasPerk(legamon, 'sure')) ?? skilled[0];
  const mover = able.find((legamon) => usableMoves(legamon).some(fits));
  const move = mover && usableMoves(mover).find(fits);
  const item = toolAtHand(almanac, trainer, tag);
  const knack = entryOf(almanac.knacks, trainer.knack);

  const bonuses: Bonus[] = [];
  if (helper) bonuses.push({ why: 'legamon', amount: 1, name: helper.name });
  if (move) bonuses.push({ why: 'move', amount: 1, name: entryOf(almanac.moves, move).name });
  if (item) bonuses.push({ why: 'item', amount: 1, name: item });
  if (knack.tag === tag) bonuses.push({ why: 'knack', amount: 2, name: knack.name });
  bonuses.push(...folkBonuses(trainer, tag, helper, move !== undefined));
  if (trainer.restless > 0) bonuses.push({ why: 'tired', amount: -1 });
  bonuses.push(...extra);
  const advantage = tag === 'run' && 'runningShoes' in trainer.pack;
  return { tag, bonuses, target: targetOf(bonuses), advantage, helper: (helper ?? mover)?.id ?? null };
}

export const chanceOf = ({ target, advantage }: Check): number => 1 - (1 - target / 6) ** (advantage ? 2 : 1);
