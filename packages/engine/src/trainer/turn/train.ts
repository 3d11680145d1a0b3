// Train: a few marks, and another for each success of Training.
import type { CommandOf } from '../commands.ts';
import { monsterOf } from '../game.ts';
import { anAbleMonster, endTurn, offerOption, option, rollOption } from './option.ts';

export const train = /* @__PURE__ */ option<CommandOf<'train'>>({
  offer: (game, seat) => offerOption(game, seat, { type: 'train' }, anAbleMonster),
  resolve(move, seat, command) {
    const trainer = move.trainer(seat);
    const { roll, hits } = rollOption(move, seat, command);
    const marks = move.game.rulings.trainingMarks + hits;
    move.addMarks(seat, command.monster, marks);
    move.tell({ type: 'trained', seat, roll, name: monsterOf(trainer, command.monster).name, marks });
    endTurn(move, seat);
  },
});
