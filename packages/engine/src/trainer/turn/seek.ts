// Seek a challenge: in a city whose pennant you lack, roll Urban for a rival per success.
import type { CommandOf } from '../commands.ts';
import { rivalFor, rollRival } from '../setup/opposition.ts';
import { meetFinds, rollFinds } from './finds.ts';
import { aCity, anAbleMonster, type Need, offerOption, option, rollOption } from './option.ts';
import { awaitsTitle } from './standing.ts';

const aPennantToWin: Need = ({ pennants, place }) => (pennants.includes(place) ? { code: 'holdsPennant' } : undefined);

const aRankToWin: Need = (trainer, game) => (awaitsTitle(game, trainer) ? { code: 'awaitsTitle' } : undefined);

export const seek = /* @__PURE__ */ option<CommandOf<'seek'>>({
  offer: (game, seat) => offerOption(game, seat, { type: 'seek' }, aRankToWin, aCity, aPennantToWin, anAbleMonster),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const { rank, place } = move.trainer(seat);
    const finds = rollFinds(move, seat, hits, (id) => ({
      ...rivalFor(move.game, rollRival(move.roller(seat), id, place, move.game.round), rank),
      until: null,
    }));
    move.tell({ type: 'sought', seat, roll, found: finds.length });
    meetFinds(move, seat, finds);
  },
});
