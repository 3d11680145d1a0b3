// Seek a challenge: in a city whose pennant you lack, roll Urban for a rival per success.
import type { CommandOf } from '../commands.ts';
import type { Rule } from '../move.ts';
import { rollRival } from '../setup/opposition.ts';
import { meetFinds } from './finds.ts';
import { aCity, anAbleMonster, type Need, offerOption, rollOption } from './option.ts';

const aPennantToWin: Need = ({ pennants, place }) => (pennants.includes(place) ? { code: 'holdsPennant' } : undefined);

export const seek: Rule<CommandOf<'seek'>> = {
  offer: (game, seat) => offerOption(game, seat, { type: 'seek' }, aCity, aPennantToWin, anAbleMonster),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const { rank } = move.trainer(seat);
    const { champion } = move.game.options;
    const found = meetFinds(move, seat, command.monster, hits, (id) => rollRival(move.roller, id, rank, champion));
    move.tell({ type: 'sought', seat, roll, found });
  },
};
