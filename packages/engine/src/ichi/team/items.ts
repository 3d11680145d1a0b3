// Items given to a legamon outside battle: remedies, gifts and things to hold.

import type { Choice, CommandOf } from '../commands.ts';
import type { Almanac, CurioUse } from '../content/almanac.ts';
import { benefitFrom, curioHelps, healWith } from '../creations/curios.ts';
import { raiseBond } from '../folk/change-bond.ts';
import type { Folk } from '../folk/folk.ts';
import { roomFor, stock, thingsIn } from '../inventory.ts';
import { curioId, ITEMS, isItem, type Thing } from '../items.ts';
import { type Legamon, memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { giveRemedy, isRemedy, remedyHelps } from './remedies.ts';

const useOf = ({ curios }: Almanac, thing: Thing): CurioUse | undefined => curios[curioId(thing) ?? '']?.use;

const isUsable = (almanac: Almanac, item: Thing): boolean =>
  isItem(item) ? isRemedy(item) || ITEMS[item].shelf === 'gift' : useOf(almanac, item) !== undefined;

const isSweet = (almanac: Almanac, item: Thing): boolean => item === 'hardCandy' || useOf(almanac, item)?.is === 'bond';

function helps(almanac: Almanac, item: Thing, legamon: Legamon): boolean {
  const use = useOf(almanac, item);
  if (!isItem(item)) return use !== undefined && curioHelps(use, legamon);
  if (item === 'friendshipBracelet') return !legamon.bracelet;
  return item === 'hardCandy' || remedyHelps(item, legamon);
}

const sweetenedIn = (month: number, { sweetened }: Pick<Folk, 'sweetened'>): string[] =>
  sweetened.month === month ? sweetened.legamon : [];

export const useItem: Rule<'useItem'> = {
  offer: ({ open, trainer: { pack, team, folk } }) =>
    thingsIn(pack)
      .filter((item) => isUsable(open.almanac, item))
      .flatMap((item) =>
        team.map(
          (legamon): Choice<CommandOf<'useItem'>> => ({
            command: { type: 'useItem', item, legamon: legamon.id },
            ...(!helps(open.almanac, item, legamon) && { shut: { code: 'noEffect' } }),
            // Or money alone would buy every perk of Bond in an afternoon.
            ...(isSweet(open.almanac, item) &&
              sweetenedIn(open.month, folk).includes(legamon.id) && { shut: { code: 'hadCandy' } }),
          }),
        ),
      ),

  resolve(move, seat, { item, legamon: id }) {
    const legamon = memberOf(move.team(seat), id);
    const { pack, folk } = move.trainer(seat);
    stock(pack, item, -1);
    if (item === 'friendshipBracelet') legamon.bracelet = true;
    const { almanac, month } = move.before;
    const use = useOf(almanac, item);
    const given = isItem(item) ? giveRemedy(move, item, legamon) : healWith(move, use, legamon);
    move.tell([seat], { type: 'itemUsed', seat, name: legamon.name, item, ...given });
    if (use) benefitFrom(move, seat, use, legamon);
    if (!isSweet(almanac, item)) return;
    folk.sweetened = { month, legamon: [...sweetenedIn(month, folk), id] };
    raiseBond(move, seat, legamon);
  },
};

export const hold: Rule<'hold'> = {
  offer({ trainer: { pack, team } }) {
    const carried = thingsIn(pack)
      .filter(isItem)
      .filter((item) => ITEMS[item].boosts);
    return team.flatMap(({ id, held }) =>
      (held ? [...carried, null] : carried).map((item): Choice<CommandOf<'hold'>> => {
        const command = { type: 'hold', legamon: id, item } as const;
        if (item === held) return { command, shut: { code: 'noEffect' } };
        // A swap always fits, since the new item leaves its slot to the old.
        return !item && held && roomFor(pack, held) < 1 ? { command, shut: { code: 'packFull' } } : { command };
      }),
    );
  },

  resolve(move, seat, { legamon: id, item }) {
    const { pack } = move.trainer(seat);
    const legamon = memberOf(move.team(seat), id);
    if (item) stock(pack, item, -1);
    if (legamon.held) stock(pack, legamon.held, 1);
    legamon.held = item;
  },
};
