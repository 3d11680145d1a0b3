// Make money: in a city, roll Urban and earn coins for each success.
import type { CommandOf } from '../commands.ts';
import { aCity, endTurn, offerOption, option, rollOption } from './option.ts';

export const makeMoney = /* @__PURE__ */ option<CommandOf<'makeMoney'>>({
  offer: (game, seat) => offerOption(game, seat, { type: 'makeMoney' }, aCity),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const coins = hits * move.game.rulings.coinsPerSuccess;
    move.addCoins(seat, coins);
    move.tell({ type: 'madeMoney', seat, roll, coins });
    endTurn(move, seat);
  },
});
