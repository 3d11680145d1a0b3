// Make money: in a city, roll Urban for a coin per success.
import type { CommandOf } from '../commands.ts';
import type { Rule } from '../move.ts';
import { aCity, endTurn, offerOption, rollOption } from './option.ts';

export const makeMoney: Rule<CommandOf<'makeMoney'>> = {
  offer: (game, seat) => offerOption(game, seat, { type: 'makeMoney' }, aCity),
  resolve(move, seat, command) {
    const { roll, hits: coins } = rollOption(move, seat, command);
    move.addCoins(seat, coins);
    move.tell({ type: 'madeMoney', seat, roll, coins });
    endTurn(move, seat);
  },
};
