// Travel: roll Country, move up to that many steps and one more, and perhaps battle whoever stands there.
import { stepsFrom } from '../../core/map.ts';
import type { CommandOf } from '../commands.ts';
import { trainerOf } from '../game.ts';
import { findsWithin } from '../map/finds.ts';
import type { Rule } from '../move.ts';
import { walkTo } from './finds.ts';
import { endTurn, offerOption, option, rollOption } from './option.ts';

export const travel = /* @__PURE__ */ option<CommandOf<'travel'>>({
  offer: (game, seat) => offerOption(game, seat, { type: 'travel' }),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const steps = move.game.rulings.leastSteps + hits;
    move.tell({ type: 'setOut', seat, roll, steps });
    move.goTo(
      seat,
      { step: 'move', steps },
      { finds: command.monster === null ? [] : findsWithin(move.game, seat, steps) },
    );
  },
});

export const moveCounter: Rule<CommandOf<'move'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step !== 'move') return [];
    const { place } = trainerOf(game, seat);
    const reach = [...stepsFrom(game.map, place)].filter(([, steps]) => steps <= turn.steps).map(([to]) => to);
    return [{ command: { type: 'move', to: place }, ranges: { to: { kind: 'oneOf', values: reach } } }];
  },
  resolve(move, seat, { to }) {
    walkTo(move, seat, to);
    endTurn(move, seat);
  },
};
