// Rest: a city heals the team fully; in the wilderness, roll Country and each Monster heals that much.
import type { CommandOf } from '../commands.ts';
import { isCity } from '../game.ts';
import { healed } from '../monster.ts';
import { endTurn, offerOption, option, rollOption } from './option.ts';

export const rest = /* @__PURE__ */ option<CommandOf<'rest'>>({
  offer: (game, seat) => offerOption(game, seat, { type: 'rest' }),
  resolve(move, seat, command) {
    if (isCity(move.game.map, move.trainer(seat).place)) {
      move.changeTeam(seat, (monster) => healed(monster));
      move.tell({ type: 'restedInCity', seat });
    } else {
      const { roll, hits } = rollOption(move, seat, command);
      const health = Math.max(move.game.rulings.leastRest, hits);
      move.changeTeam(seat, (monster) => healed(monster, health));
      move.tell({ type: 'camped', seat, roll, health });
    }
    endTurn(move, seat);
  },
});
