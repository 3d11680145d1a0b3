// An approach as its button will stand before a trainer of whom nothing is known.
import type { Almanac, Tag } from '../content/almanac.ts';
import type { Approach, Effect } from '../content/lore.ts';
import { NO_AIDS } from '../expedition/aids.ts';
import type { Prospect } from '../expedition/expedition.ts';
import { amountOf, type Stake } from '../expedition/stakes.ts';
import { curioId, type Ware } from '../items.ts';
import { RANK, XP } from '../rewards.ts';

const nameIn = ({ curios }: Almanac, item: Ware) => curios[curioId(item) ?? '']?.name;

function stakesOf(almanac: Almanac, effect: Effect, teaches: Tag | null): Stake[] {
  switch (effect.is) {
    case 'overcome':
      return amountOf('xp', XP.obstacle);
    case 'helped':
      return [...amountOf('rank', RANK.homesteader), { is: 'thanks' }];
    case 'remnant':
      return [{ is: 'remnant' }, ...amountOf('xp', XP.remnant)];
    case 'friend':
      return [{ is: 'friend', teaches }, ...amountOf('xp', XP.character)];
    case 'delay':
    case 'shortcut':
      return amountOf('days', effect.is === 'delay' ? -1 : 1);
    case 'hurt':
      return amountOf('hp', -effect.hp);
    case 'money':
      return amountOf('money', effect.amount);
    case 'item':
      return [{ ...effect, name: nameIn(almanac, effect.item) }];
    case 'pit':
    case 'taken':
      return [{ is: 'stuck' }];
    case 'battle':
      return [{ is: 'battle', foe: effect.foe }];
    case 'injury':
    case 'poison':
    case 'loseItem':
    case 'bond':
    case 'heal':
    case 'rumour':
    case 'manual':
    case 'next':
      return [{ is: effect.is }];
    default:
      return [];
  }
}

export const promisesOf = (almanac: Almanac, effects: Effect[], teaches: Tag | null = null): Stake[] =>
  effects.flatMap((effect) => stakesOf(almanac, effect, teaches));

export const prospectFor = (almanac: Almanac, approach: Approach, teaches: Tag | null): Prospect => {
  const { label, needs = null, check, success, failure } = approach;
  return {
    label,
    needs: needs?.is === 'item' ? { ...needs, name: nameIn(almanac, needs.item) } : needs,
    barred: false,
    check: check ? { tag: check, bonuses: [], target: 1, advantage: false, helper: null } : null,
    aids: NO_AIDS,
    pass: promisesOf(almanac, success.effects, teaches),
    fail: promisesOf(almanac, failure?.effects ?? [], teaches),
  };
};
