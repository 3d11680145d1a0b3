// Renaming a Monster.
import type { CommandOf } from '../commands.ts';
import { monsterOf } from '../game.ts';
import type { Rule } from '../move.ts';
import { TEXT_LIMITS } from '../rulings.ts';
import { offerFree } from './team.ts';

export const rename: Rule<CommandOf<'rename'>> = {
  offer: (game, seat) =>
    offerFree(game, seat, ({ id, name }) => [
      {
        command: { type: 'rename', monster: id, name },
        ranges: { name: { kind: 'text', max: TEXT_LIMITS.name, required: true } },
      },
    ]),
  resolve(move, seat, { monster, name }) {
    move.tell({ type: 'renamed', seat, was: monsterOf(move.trainer(seat), monster).name, name });
    move.changeMonster(seat, monster, () => ({ name }));
  },
};
