// What Bond, tricks and friends add to a check.
import type { Trainer } from '../campaign.ts';
import type { Tag } from '../content/almanac.ts';
import { isAble, type Legamon } from '../legamon.ts';
import { hasPerk } from './bond.ts';
import type { Folk } from './folk.ts';

export const FRIEND_BONUS = 1;
export const SURE_BONUS = 1;

export interface FolkBonus {
  why: 'bond' | 'friend' | 'move';
  amount: number;
  name: string;
}

export type Helped = Pick<Trainer, 'team'> & {
  knows?: Pick<Trainer['knows'], 'characters'>;
  folk?: Pick<Folk, 'tricks'>;
};

/** A trick stands in for a relevant move, and two friends who teach the same thing count once. */
export function folkBonuses(
  { team, knows, folk }: Helped,
  tag: Tag,
  helper: Legamon | undefined,
  hasMove: boolean,
): FolkBonus[] {
  const bonuses: FolkBonus[] = [];
  const tricks = hasMove ? [] : team.filter(isAble).flatMap(({ id }) => folk?.tricks[id] ?? []);
  const trick = tricks.find((each) => each.tag === tag);
  const friend = Object.values(knows?.characters ?? {}).find((each) => each.friend && each.teaches === tag);
  if (trick) bonuses.push({ why: 'move', amount: 1, name: trick.name });
  if (helper && hasPerk(helper, 'sure'))
    bonuses.push({ why: 'bond', amount: SURE_BONUS, name: `${helper.name}’s Bond` });
  if (friend) bonuses.push({ why: 'friend', amount: FRIEND_BONUS, name: `${friend.name}’s lesson` });
  return bonuses;
}
