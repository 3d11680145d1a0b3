// Items given to a legamon outside battle: remedies, gifts and things to hold.
import type { Choice, CommandOf } from '../commands.ts';
import { raiseBond } from '../folk/change-bond.ts';
import type { Folk } from '../folk/folk.ts';
import { roomFor, stock, thingsIn } from '../inventory.ts';
import { ITEMS, type ItemId, isItem } from '../items.ts';
import { type Legamon, memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { giveRemedy, isRemedy, remedyHelps } from './remedies.ts';

function helps(item: ItemId, legamon: Legamon): boolean {
  if (item === 'friendshipBracelet') return !legamon.bracelet;
  return item === 'hardCandy' || remedyHelps(item, legamon);
}

const sweetenedIn = (month: number, { sweetened }: Pick<Folk, 'sweetened'>): string[] =>
  sweetened.month === month ? sweetened.legamon : [];

export const useItem: Rule<'useItem'> = {
  offer: ({ open, trainer: { pack, team, folk } }) =>
    thingsIn(pack)
      .filter(isItem)
      .filter((item) => isRemedy(item) || ITEMS[item].shelf === 'gift')
      .flatMap((item) =>
        team.map(
          (legamon): Choice<CommandOf<'useItem'>> => ({
            command: { type: 'useItem', item, legamon: legamon.id },
            ...(!helps(item, legamon) && { shut: { code: 'noEffect' } }),
            // Or money alone would buy every perk of Bond in an afternoon.
            ...(item === 'hardCandy' &&
              sweetenedIn(open.month, folk).includes(legamon.id) && { shut: { code: 'hadCandy' } }),
          }),
        ),
      ),

  resolve(move, seat, { item, legamon: id }) {
    const legamon = memberOf(move.team(seat), id);
    const { pack, folk } = move.trainer(seat);
    stock(pack, item, -1);
    if (item === 'friendshipBracelet') legamon.bracelet = true;
    move.tell([seat], { type: 'itemUsed', seat, name: legamon.name, item, ...giveRemedy(move, item, legamon) });
    if (item !== 'hardCandy') return;
    const { month } = move.game;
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
