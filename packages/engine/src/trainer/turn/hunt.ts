// Hunt: in the wilderness, roll Country for a wild Monster per success.
import type { CommandOf } from '../commands.ts';
import type { Rule } from '../move.ts';
import { rollWild } from '../setup/opposition.ts';
import { meetFinds } from './finds.ts';
import { anAbleMonster, offerOption, rollOption, wilderness } from './option.ts';

export const hunt: Rule<CommandOf<'hunt'>> = {
  offer: (game, seat) => offerOption(game, seat, { type: 'hunt' }, wilderness, anAbleMonster),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const found = meetFinds(move, seat, command.monster, hits, (id) => rollWild(move.roller, id));
    move.tell({ type: 'hunted', seat, roll, found });
  },
};
