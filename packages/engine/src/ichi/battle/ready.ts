// Choosing the moves that a legamon brings into battle.
import type { Choice, CommandOf } from '../commands.ts';
import { memberOf, READY_MOVES } from '../legamon.ts';
import type { Rule } from '../move.ts';

export const readyMove: Rule<'readyMove'> = {
  offer: ({ trainer, own }) =>
    trainer.team.flatMap(({ id, moves }): Choice<CommandOf<'readyMove'>>[] => {
      const [instead, move] = [moves[0], moves[READY_MOVES]];
      if (!instead || !move) return [];
      return [
        {
          command: { type: 'readyMove', legamon: id, move, instead },
          ranges: {
            move: { kind: 'oneOf', values: moves.slice(READY_MOVES) },
            instead: { kind: 'oneOf', values: moves.slice(0, READY_MOVES) },
          },
          free: true,
          ...(own.battle && { shut: { code: 'notNow' } }),
        },
      ];
    }),

  resolve(move, seat, { legamon: id, move: readied, instead }) {
    const legamon = memberOf(move.team(seat), id);
    legamon.moves = legamon.moves.map((each) => (each === readied ? instead : each === instead ? readied : each));
  },
};
