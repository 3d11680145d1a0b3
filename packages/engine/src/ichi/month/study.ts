// Learning from a Training Manual, which is used up.

import { firstOf } from '../../core/lists.ts';
import type { Choice, CommandOf } from '../commands.ts';
import { thingsIn } from '../inventory.ts';
import { manualMove } from '../items.ts';
import { memberOf } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { handOver } from '../town/storage.ts';
import { anyOf, hasMinorInTown, takeMinor } from './minor-action.ts';

export const study: Rule<'study'> = {
  offer(playerView) {
    if (!hasMinorInTown(playerView)) return [];
    const { pack, stored, team } = playerView.trainer;
    return thingsIn({ ...pack, ...stored }).flatMap((manual): Choice<CommandOf<'study'>>[] => {
      const taught = manualMove(manual);
      if (taught === null) return [];
      const pupils = team.filter(({ moves }) => !moves.includes(taught));
      const command = { type: 'study', manual, legamon: (pupils[0] ?? firstOf(team)).id } as const;
      if (pupils.length === 0) return [{ command, ranges: { legamon: anyOf(team) }, shut: { code: 'knowsMove' } }];
      return [{ command, ranges: { legamon: anyOf(pupils) } }];
    });
  },
  resolve(move, seat, { manual, legamon }) {
    const trainer = move.trainer(seat);
    const pupil = memberOf(trainer.team, legamon);
    const taught = manualMove(manual);
    if (taught === null) throw new Error(`${manual} is not a manual`);
    takeMinor(move, seat, 'study', pupil.name);
    handOver(trainer, manual, 1);
    pupil.moves.push(taught);
    move.tell([seat], { type: 'studied', seat, name: pupil.name, move: taught });
  },
};
