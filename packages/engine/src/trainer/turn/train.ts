// Train: a few marks, another for each success of Training, and the chance to buy more.
import type { CommandOf } from '../commands.ts';
import { monsterOf, trainerOf } from '../game.ts';
import type { Rule } from '../move.ts';
import { anAbleMonster, endTurn, offerOption, rollOption } from './option.ts';

export const train: Rule<CommandOf<'train'>> = {
  offer: (game, seat) => offerOption(game, seat, { type: 'train' }, anAbleMonster),
  resolve(move, seat, command) {
    const trainer = move.trainer(seat);
    const { roll, hits } = rollOption(move, seat, command);
    const marks = move.game.rulings.trainingMarks + hits;
    move.addMarks(seat, command.monster, marks);
    move.tell({ type: 'trained', seat, roll, name: monsterOf(trainer, command.monster).name, marks });
    if (trainer.coins < move.game.rulings.coinsPerMark) endTurn(move, seat);
    else move.goTo(seat, { step: 'buyMarks' }, { active: command.monster });
  },
};

export const buyMarks: Rule<CommandOf<'buyMarks'>> = {
  offer(game, seat) {
    if (game.turns[seat]?.step !== 'buyMarks') return [];
    const { coins } = trainerOf(game, seat);
    return Array.from({ length: game.rulings.marksForSale + 1 }, (_, marks) => {
      const cost = marks * game.rulings.coinsPerMark;
      return { command: { type: 'buyMarks', marks }, shut: cost > coins ? { code: 'needsCoins', cost } : undefined };
    });
  },
  resolve(move, seat, { marks }) {
    if (marks > 0) {
      const { active } = move.turn(seat);
      move.addCoins(seat, -marks * move.game.rulings.coinsPerMark);
      move.addMarks(seat, active, marks);
      move.tell({ type: 'boughtMarks', seat, name: monsterOf(move.trainer(seat), active).name, marks });
    }
    endTurn(move, seat);
  },
};
